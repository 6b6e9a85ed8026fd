### Saved games: the database, the list, game files and statistics.

store-damaged = { $path } está dañado, o no es una base de datos de partidas de oxo ({ $detail }). No se ha tocado; muévelo a otro sitio para empezar uno nuevo.
store-newer = { $path } es de un oxo más reciente (formato { $found }; este lee hasta el { $supported }). No se ha tocado.
store-cannot-write = No se puede escribir en { $path } ({ $detail }).
store-bad-game = La partida { $id } está dañada y no se puede reproducir ({ $detail }). Las demás están a salvo. Para borrarla: oxo games --delete { $id }
store-no-such-game = No hay ninguna partida { $id } en { $path }.

## The list

games-none = Todavía no se ha guardado ninguna partida.
games-column-id = N.º
games-column-date = Fecha
games-column-game = Juego
games-column-moves = Jugadas
games-column-result = Resultado
games-endless = { $title }, sin fin
games-unfinished = sin terminar
games-ended-line = ganó { $winner }
games-ended-misere = ganó { $winner } (misère)
games-ended-blocked = ganó { $winner } (bloqueo)
games-ended-resignation = ganó { $winner } (abandono)
games-ended-repetition = tablas (repetición)
games-ended-agreement = tablas (acordadas)
games-ended-exhausted = tablas
games-deleted = Se ha borrado la partida { $id }.

## Importing

import-done = Partidas añadidas: { $added }. Ya guardadas: { $known }. Rechazadas: { $rejected }.
import-updated = Partidas guardadas puestas al día: { $count }.
import-empty = El archivo no contiene ninguna partida.
import-too-large = El archivo supera el límite de { $limit } MiB.
import-too-many-games = El archivo supera el límite de { $limit } partidas.
import-newer = El archivo es de un oxo más reciente (formato { $found }; este lee hasta el { $supported }).
import-unrecognised = No es un archivo de «oxo export» ni un oxo.log.
import-outside-game = «{ $input }» va antes de la primera línea [game]. Los comentarios empiezan por #.
import-unknown-field = «{ $input }» no es un campo de una partida.
import-repeated = «{ $field }» aparece dos veces. ¿Falta una línea [game]?
import-missing = A esta partida le falta el campo «{ $field }».
import-illegal = Jugada { $number }, { $mv }: { $reason }
import-too-many-moves = La partida supera el límite de { $limit } jugadas.
import-wrong-result = Las jugadas llevan a «result: { $result }» y «reason: { $reason }».
import-not-finished = Las jugadas no terminan la partida. Escribe «result: unfinished», el ganador y «reason: resignation», o «reason: agreement».
import-open-comment = Un comentario empieza con una llave que nunca se cierra.
import-no-replay = Esta partida no se puede reproducir. «oxo check» explica por qué.

## Statistics

record-none = Todavía no ha terminado ninguna partida guardada.
record-unfinished = Partidas sin terminar, que no cuentan: { $count }
record-unreadable = Partidas dañadas, que no cuentan: { $count }. La lista de partidas dice cuáles son.
record-game =
    N.º { $id }, { $date }: { $rules }
    X: { $x }; O: { $o }
    Resultado: { $result }
    Tiempo: { $time }
    Jugadas ({ $count }): { $moves }
record-no-centre = La partida con menos jugadas no tiene casilla central, o no tiene jugadas.
record-by-game = Por juego
record-by-opponent = Por rival
record-head-to-head = Cara a cara
record-pair = { $name } contra { $against }
record-pair-unnamed = { $name } contra jugadores sin nombre
record-against-computer = Por juego, contra el ordenador
record-x-won = Ganó X
record-o-won = Ganó O
record-won = Ganadas
record-drawn = Tablas
record-lost = Perdidas
