### The command line: what all commands share, and those that ask the solver.

input-too-long = Aquesta línia supera el límit de { $limit } bytes.
input-not-utf8 = Aquesta línia no és text UTF-8 vàlid.
no-home = No hi ha cap carpeta personal on desar res. Defineix OXO_HOME.
file-not-written = No es pot escriure { $file }: { $detail }
solve-value-draw = Amb joc perfecte són taules.
solve-value-win = Amb joc perfecte guanya { $player }.
solve-value-win-in = Amb joc perfecte guanya { $player } en { $moves }.
solve-openings = Cada primera jugada de { $player } (+ guanya, = taules, - perd; el número són els moviments de { $player } fins al final):
solve-line = Una partida perfecta:
solve-line-goes-on = Cap dels dos no ha de cedir mai.
solve-verified = Verificat: { $successors } posicions de mostra concorden amb les successores, i { $searched } amb una cerca independent.
solve-disagrees = La taula s'equivoca a { $position }. Executa «oxo cache clear» i torna a resoldre.
solve-not-cached = No s'ha pogut desar la taula a { $folder }, així que caldrà tornar-la a construir.
analyze-value = { $position }: { $verdict } per a { $player }.
analyze-unproven = { $position }: la cerca no ha demostrat res.
analyze-best = El millor: { $moves }
analyze-bad-line = Línia { $line }: { $fault }
cache-empty = No hi ha taules desades a { $folder }.
cache-folder = Taules desades a { $folder }:
cache-total = En total: { $size }. El límit és { $limit }; quan se supera, s'esborren les taules que fa més temps que no es fan servir.
cache-unusable = inservible; es reconstruirà
cache-cleared = S'ha esborrat: { $count ->
    [one] 1 fitxer
   *[other] { $count } fitxers
} ({ $size }).
cache-failed = No es pot fer servir { $file }: { $detail }
