### Opciones de las reglas y tableros.

label-size = Tamaño
label-columns = Columnas
label-rows = Filas
label-stones = Fichas por jugador
label-line = Fichas en línea
label-movement = Movimiento
label-misere = La línea pierde
label-centre = Centro
label-diagonals = Valen las diagonales
label-squares = Valen los cuadrados
label-endless = Sin tablas por repetición
