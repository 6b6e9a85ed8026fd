### `--help`, whose English is beside each flag in the program. COMMAND is a command's summary, COMMAND-ARGUMENT is
### one of its arguments, and any-ARGUMENT is one that commands share.

word-usage = Ús
word-commands = Ordres
word-arguments = Arguments
word-options = Opcions
word-rules = Regles
word-example = Exemple
word-examples = Exemples
word-default = per defecte
word-values = valors
word-action = ACCIÓ
word-command = ORDRE
word-depth = PROFUNDITAT
word-shell = INTÈRPRET
word-address = ADREÇA
word-date = DATA
word-dir = CARPETA
word-folder = CARPETA
word-code = CODI
word-file = FITXER
word-how = COM
word-level = NIVELL
word-moves = JUGADES
word-name = NOM
word-position = POSICIÓ
word-rule = REGLA
word-seconds = SEGONS
word-side = BÀNDOL
word-who = QUI

any-help = Mostra l'ajuda
any-version = Mostra la versió
any-lang = Llengua dels missatges: en, es o ca [per defecte: la del sistema]
any-json = Escriu el resultat en JSON
any-plain = Fa servir el mode de línies, que és automàtic sense un terminal
any-game = Un joc predefinit, que les altres opcions modifiquen; `oxo rules` els enumera [per defecte: standard]
any-board = Un fitxer de tauler, que les altres opcions modifiquen; `oxo rules --game rota --export` n'escriu un
any-size = Columnes i files, de 3 a 11 cadascuna [per defecte: 3]
any-stones = Fitxes de cada jugador [per defecte: totes les que hi caben]
any-line = Fitxes contigües que fan línia [per defecte: 3, 4 o 5, segons el costat més curt]
any-movement = Com es mouen les fitxes: jump, king, orthogonal, lines o none [per defecte: jump]
any-misere = Perd qui fa línia
any-centre = free; locked (la fitxa del centre no es mou); o late (no val per a la primera fitxa) [per defecte: free]
any-diagonals = Les diagonals no són línies
any-squares = Un bloc de 2x2 també compta com a línia
any-oldest = Només es pot moure la fitxa més antiga de cada jugador, que passa a ser la més nova
any-endless = Sense taules per repetició

oxo = Tres en ratlla amb fitxes que es mouen: juga-hi, aprèn-ne, resol-lo
oxo-after = Sense cap ordre, oxo juga.
help = Mostra aquesta ajuda, o la d'una ordre

play = Juga una partida
play-x = Qui porta X: human, random, easy, medium, hard o perfect [per defecte: human]
play-o = Qui porta O [per defecte: medium]
play-x_name = El nom de qui porta X; se'n guarden els primers 40 caràcters
play-o_name = El nom de qui porta O
play-position = Comença en aquesta posició, com ara "XO./.X./..O X"
play-seed = Fa repetibles les jugades de l'ordinador

web = Juga i aprèn en un navegador, en un dispositiu o en dos
web-host = Deixa entrar altres dispositius, convidats o vinculats, per aquesta adreça IP; 0.0.0.0 són totes [per defecte: només aquest ordinador]
web-public_url = On ofereix aquest servidor un intermediari o un túnel HTTPS, perquè els enllaços funcionin fora de la teva xarxa
web-port = El port; 0 és qualsevol de lliure [per defecte: el primer de lliure des del 3333]
web-no_open = No obre el navegador

resume = Continua una partida desada
resume-id = El número de la partida a `oxo games` [per defecte: l'última sense acabar]

review = Repassa una partida desada, i marca cada jugada que n'ha canviat el resultat
review-id = El número de la partida a `oxo games`

puzzle = Resol problemes: guanya en poques jugades, o troba l'única que salva
puzzle-seed = Repeteix els mateixos problemes, començant sense ratxa
puzzle-length = Planteja només victòries en tantes jugades [per defecte: més llargues a mesura que creix la ratxa]
puzzle-daily = Comença pel problema del dia, en UTC, o pel d'una data com 2026-03-05
puzzle-mistakes = Planteja els errors de les teves partides desades
puzzle-failed = Torna a plantejar els problemes que has fallat
puzzle-json = Escriu un problema amb la solució en JSON

strategy = Aprèn a jugar a la perfecció, amb dos hàbits i unes quantes targetes
strategy-side = El bàndol amb què jugues: X o O
strategy-json = Escriu les targetes en JSON
strategy-output = Escriu en aquest fitxer un full per imprimir, en SVG

diagram = Dibuixa en SVG una posició, o una partida sencera en una tira
diagram-position = Les files des de dalt, i després el jugador que mou [per defecte: l'inici]
diagram-moves = Jugades que es fan des de la posició, separades per espais
diagram-saved = Dibuixa la partida desada amb aquest número a `oxo games`
diagram-strip = Dibuixa el tauler després de cada jugada, i no només de l'última
diagram-values = Afegeix què val cada jugada
diagram-bare = Treu el títol i les notes sobre les regles
diagram-output = Escriu en aquest fitxer [per defecte: la sortida estàndard]

match = Enfronta dos nivells i mostra el marcador
match-after = Canvien de color després de cada partida. La que arriba a 500 jugades s'atura i compta com a taules. No es desa res.
match-x = El nivell que porta X a la primera partida: random, easy, medium, hard o perfect
match-o = El nivell que porta O a la primera partida
match-games = Quantes partides, fins a un milió
match-seed = Fa repetible l'enfrontament

classic = Obre el menú de l'OXO clàssic, en castellà, amb oxo.cfg i oxo.log
classic-credits = Mostra qui ha fet el programa
classic-config = La configuració
classic-init = Crea aquí un oxo.cfg inicial i el llançador oxo.sh, sense sobreescriure res

stats = Mostra les estadístiques de les partides desades, o d'un registre clàssic
stats-log = Llegeix aquest registre clàssic, en qualsevol dialecte, en lloc de les partides desades
stats-strict = Falla si el registre no existeix

check = Busca els errors als registres de qualsevol OXO clàssic, o corregeix els oxo.sh d'una classe
check-after = L'estat de sortida és 1 si es troba algun error.
check-files = Els registres; amb --script, guions, carpetes d'estudiants o la d'una classe
check-dialect = Com escriuen els registres els moviments [per defecte: es detecta a cadascun]
check-strict = Compta una observació, com ara un registre buit, com un error
check-script = Executa cada guió, aïllat, i el corregeix segons l'enunciat
check-csv = Escriu els resultats per a un full de càlcul
check-report = Escriu una pàgina HTML per estudiant, i un índex
check-details = Mostra els comentaris de cada estudiant, com quan només n'hi ha un
check-notes = Mostra els comentaris, i el que s'ha observat sense jutjar-ho
check-separator = El separador de --csv: , ; : | o tab [per defecte: el de l'idioma]
check-rubric = Canvia els pesos dels criteris
check-print_rubric = Mostra la rúbrica per defecte, per partir-ne
check-unconfined = Executa els guions amb els teus permisos, on no es poden aïllar
check-timeout = Quant pot trigar un guió en cada resposta

games = Enumera les partides desades, de la més nova a la més antiga, o n'esborra algunes
games-delete = Esborra aquestes partides per sempre

export = Escriu partides desades com a text que llegeix "oxo import"
export-ids = Les partides [per defecte: totes, des de la més antiga]

import = Afegeix les partides de fitxers d'"oxo export", o d'un oxo.log, tret de les ja desades
import-files = Els fitxers; - és l'entrada estàndard

rules = Enumera els jocs predefinits, o explica les regles que donen les opcions
rules-export = Escriu les regles com un fitxer de tauler, per canviar-lo i jugar-hi amb --board

solve = Troba el resultat del joc perfecte: amb una taula si cap a la memòria, i si no amb una demostració
solve-position = Resol aquesta posició: les files des de dalt, i després el jugador que mou
solve-moves = { analyze-moves }
solve-verify = Contrasta una mostra de la taula amb les successores i amb una cerca independent, o revisa tota una demostració
solve-census = Compta les posicions abastables per resultat i distància, i troba la victòria més llarga
solve-prove = Intenta demostrar el resultat encara que hi càpiga una taula
solve-time = Abandona una demostració passat aquest temps, i no comença cap taula que hagi de trigar més [per defecte: 60, només en demostracions]
solve-estimate = Només diu què costaria la taula

analyze = Dona el valor d'una posició i de cadascuna de les seves jugades
analyze-position = Les files des de dalt, i després el jugador que mou [per defecte: una per línia de l'entrada estàndard]
analyze-moves = Jugades que es fan abans, des de la posició o des de l'inici; els valors en tenen en compte les repeticions
analyze-hint = Dona també una bona jugada, i el perquè
analyze-time = Quant es cerca a cada posició que no es pot resoldre
analyze-json = Escriu un objecte JSON per posició

cache = Enumera o esborra les taules resoltes que hi ha al disc
cache-action = En esborrar no es perd res: una taula es torna a construir quan cal

positions = Escriu en CSV cada posició assolible, amb el seu valor i el de les seves jugades
positions-sample = N'escriu només aquest nombre, triades de manera uniforme
positions-seed = Repeteix la mateixa mostra
positions-up_to_symmetry = Deixa una sola de les posicions que només difereixen en una simetria o en el color

perft = Compta les seqüències de jugades de cada llargada, per comparar generadors de jugades
perft-depth = Les seqüències més llargues que es compten

completions = Escriu el guió de compleció d'un intèrpret d'ordres
completions-shell = L'intèrpret

man = Escriu la pàgina de manual, o una per ordre
man-dir = Escriu oxo.1, oxo-play.1 i les altres en aquesta carpeta
