### Opcions de les regles i taulers.

label-size = Mida
label-columns = Columnes
label-rows = Files
label-stones = Fitxes per jugador
label-line = Fitxes en línia
label-movement = Moviment
label-misere = La línia perd
label-centre = Centre
label-diagonals = Valen les diagonals
label-squares = Valen els quadrats
label-endless = Sense taules per repetició
