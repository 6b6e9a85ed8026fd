### The command line: what all commands share, and those that ask the solver.

input-too-long = Esa línea supera el límite de { $limit } bytes.
input-not-utf8 = Esa línea no es texto UTF-8 válido.
no-home = No hay una carpeta personal donde guardar nada. Define OXO_HOME.
file-not-written = No se puede escribir { $file }: { $detail }
solve-value-draw = Con juego perfecto son tablas.
solve-value-win = Con juego perfecto gana { $player }.
solve-value-win-in = Con juego perfecto gana { $player } en { $moves }.
solve-openings = Cada primera jugada de { $player } (+ gana, = tablas, - pierde; el número son los movimientos de { $player } hasta el final):
solve-line = Una partida perfecta:
solve-line-goes-on = Ninguno de los dos tiene por qué ceder nunca.
solve-verified = Verificado: { $successors } posiciones de muestra concuerdan con sus sucesoras, y { $searched } con una búsqueda independiente.
solve-disagrees = La tabla se equivoca en { $position }. Ejecuta «oxo cache clear» y resuelve de nuevo.
solve-not-cached = No se ha podido guardar la tabla en { $folder }, así que habrá que construirla de nuevo.
analyze-value = { $position }: { $verdict } para { $player }.
analyze-unproven = { $position }: la búsqueda no ha demostrado nada.
analyze-best = Lo mejor: { $moves }
analyze-bad-line = Línea { $line }: { $fault }
cache-empty = No hay tablas guardadas en { $folder }.
cache-folder = Tablas guardadas en { $folder }:
cache-total = En total: { $size }. El límite es { $limit }; al superarlo se borran las tablas que llevan más tiempo sin usarse.
cache-unusable = inservible; se reconstruirá
cache-cleared = Se ha borrado: { $count ->
    [one] 1 archivo
   *[other] { $count } archivos
} ({ $size }).
cache-failed = No se puede usar { $file }: { $detail }
