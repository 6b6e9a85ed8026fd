### Rule options and boards.

label-size = Size
label-columns = Columns
label-rows = Rows
label-stones = Stones each
label-line = Stones in a line
label-movement = Movement
label-misere = A line loses
label-centre = Centre
label-diagonals = Diagonals count
label-squares = Squares count
label-endless = No draw by repetition
