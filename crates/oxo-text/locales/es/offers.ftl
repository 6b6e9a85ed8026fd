offer-open = { $kind ->
        [undo] { $player } pide deshacer una jugada.
        [rematch] { $player } ofrece la revancha.
       *[draw] { $player } ofrece tablas.
    }
offer-what = { $kind ->
        [undo] la petición de deshacer
        [rematch] la oferta de revancha
       *[draw] la oferta de tablas
    }
offer-accepted = { $player } ha aceptado { $what }.
offer-declined = { $player } ha rechazado { $what }.
offer-withdrawn = { $player } ha retirado { $what }.
offer-lapsed = La partida ha seguido, así que { $what } ha caducado.
offer-lapsed-at-end = La partida ha terminado, así que { $what } ha caducado.
offer-lapsed-with-seat = Se ha liberado el asiento, así que { $what } ha caducado.
offer-cancels-result = Eso anula el resultado.
event-resigned = { $player } ha abandonado.
event-reopened = El resultado queda anulado y la partida continúa.
event-next-game = Ha empezado la partida siguiente.
event-joined = { $player } se ha unido.

refusal-no-offer = No hay tal oferta.
refusal-offer-waits = Ya hay una oferta que espera respuesta.
refusal-not-over = La partida no ha terminado.
refusal-nothing-to-undo = No hay nada que deshacer.

seat-numbered = Jugador { $number }
seat-the-computer = El ordenador
