### Saved games: the database, the list, game files and statistics.

store-damaged = { $path } està malmès, o no és una base de dades de partides d'oxo ({ $detail }). No s'ha tocat; mou-lo a un altre lloc per començar-ne un de nou.
store-newer = { $path } és d'un oxo més recent (format { $found }; aquest llegeix fins al format { $supported }). No s'ha tocat.
store-cannot-write = No es pot escriure a { $path } ({ $detail }).
store-bad-game = La partida { $id } està malmesa i no es pot reproduir ({ $detail }). Les altres estan intactes. Per esborrar-la: oxo games --delete { $id }
store-no-such-game = No hi ha cap partida { $id } a { $path }.

## The list

games-none = Encara no s'ha desat cap partida.
games-column-id = Núm.
games-column-date = Data
games-column-game = Joc
games-column-moves = Jugades
games-column-result = Resultat
games-endless = { $title }, sense fi
games-unfinished = inacabada
games-ended-line = ha guanyat { $winner }
games-ended-misere = ha guanyat { $winner } (misère)
games-ended-blocked = ha guanyat { $winner } (bloqueig)
games-ended-resignation = ha guanyat { $winner } (abandonament)
games-ended-repetition = taules (repetició)
games-ended-agreement = taules (acordades)
games-ended-exhausted = taules
games-deleted = S'ha esborrat la partida { $id }.

## Importing

import-done = Partides afegides: { $added }. Ja desades: { $known }. Rebutjades: { $rejected }.
import-updated = Partides desades posades al dia: { $count }.
import-empty = El fitxer no conté cap partida.
import-too-large = El fitxer supera el límit de { $limit } MiB.
import-too-many-games = El fitxer supera el límit de { $limit } partides.
import-newer = El fitxer és d'un oxo més recent (format { $found }; aquest llegeix fins al format { $supported }).
import-unrecognised = No és un fitxer d'«oxo export» ni un oxo.log.
import-outside-game = «{ $input }» va abans de la primera línia [game]. Els comentaris comencen amb #.
import-unknown-field = «{ $input }» no és un camp d'una partida.
import-repeated = «{ $field }» apareix dues vegades. Hi falta una línia [game]?
import-missing = A aquesta partida li falta el camp «{ $field }».
import-illegal = Jugada { $number }, { $mv }: { $reason }
import-too-many-moves = La partida supera el límit de { $limit } jugades.
import-wrong-result = Les jugades porten a «result: { $result }» i «reason: { $reason }».
import-not-finished = Les jugades no acaben la partida. Escriu «result: unfinished», el guanyador i «reason: resignation», o «reason: agreement».
import-open-comment = Un comentari comença amb una clau que no es tanca mai.
import-no-replay = Aquesta partida no es pot reproduir. «oxo check» explica per què.

## Statistics

record-none = Encara no s'ha acabat cap partida desada.
record-unfinished = Partides inacabades, que no compten: { $count }
record-unreadable = Partides malmeses, que no compten: { $count }. La llista de partides diu quines són.
record-game =
    Núm. { $id }, { $date }: { $rules }
    X: { $x }; O: { $o }
    Resultat: { $result }
    Temps: { $time }
    Jugades ({ $count }): { $moves }
record-no-centre = La partida amb menys jugades no té casella central, o no té jugades.
record-by-game = Per joc
record-by-opponent = Per rival
record-head-to-head = Cara a cara
record-pair = { $name } contra { $against }
record-pair-unnamed = { $name } contra jugadors sense nom
record-against-computer = Per joc, contra l'ordinador
record-x-won = Guanya X
record-o-won = Guanya O
record-won = Guanyades
record-drawn = Taules
record-lost = Perdudes
