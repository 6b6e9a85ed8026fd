offer-open = { $kind ->
        [undo] { $player } demana desfer una jugada.
        [rematch] { $player } ofereix la revenja.
       *[draw] { $player } ofereix taules.
    }
offer-what = { $kind ->
        [undo] la petició de desfer
        [rematch] l'oferta de revenja
       *[draw] l'oferta de taules
    }
offer-accepted = { $player } ha acceptat { $what }.
offer-declined = { $player } ha rebutjat { $what }.
offer-withdrawn = { $player } ha retirat { $what }.
offer-lapsed = La partida ha continuat, així que { $what } ha caducat.
offer-lapsed-at-end = La partida ha acabat, així que { $what } ha caducat.
offer-lapsed-with-seat = S'ha alliberat el seient, així que { $what } ha caducat.
offer-cancels-result = Això anul·la el resultat.
event-resigned = { $player } ha abandonat.
event-reopened = El resultat queda anul·lat i la partida continua.
event-next-game = Ha començat la partida següent.
event-joined = { $player } s'hi ha unit.

refusal-no-offer = No hi ha aquesta oferta.
refusal-offer-waits = Ja hi ha una oferta que espera resposta.
refusal-not-over = La partida no ha acabat.
refusal-nothing-to-undo = No hi ha res per desfer.

seat-numbered = Jugador { $number }
seat-the-computer = L'ordinador
