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

refusal-no-offer = No hi ha aquesta oferta.
refusal-offer-waits = Ja hi ha una oferta que espera resposta.
refusal-not-over = La partida no ha acabat.
refusal-nothing-to-undo = No hi ha res per desfer.

seat-numbered = Jugador { $number }
seat-the-computer = L'ordinador
