### The mark sheet that the two checkers share.

mark-passed = correcte
mark-failed = falla
mark-not-checked = sense comprovar
mark-verdict-pass = CORRECTE
mark-verdict-fail = FALLA
mark-verdict-not-assessed = NO AVALUAT
mark-class = Resultats de la classe
mark-student = Estudiant
mark-result = Resultat
mark-file = Fitxer
mark-rules = Regles
mark-criteria = Criteris
mark-passed-count = Correctes
mark-failed-count = Fallats
mark-unchecked-count = Sense comprovar
mark-problems = Problemes
mark-obstacle = No avaluat
mark-assumed = S'ha suposat
mark-note = Observació
mark-calls = Per veure-ho
mark-board = Tauler abans de l'última crida (X és el jugador 0)
mark-expected = S'esperava
mark-got = S'ha obtingut
mark-printed = Ha escrit
mark-progress = Comprovats { $done } de { $total }...
mark-more = Per veure els comentaris de cada estudiant, afegeix --details, --notes o --report DIR.
mark-total = Correctes: { $passed }; amb errors: { $failed }; no avaluats: { $unassessed }
mark-unwritable = No es pot escriure { $file }: { $detail }.
criterion-starts = Arrenca

## oxo check --script

criterion-credits = -g escriu i acaba
criterion-no-config = Falta oxo.cfg
criterion-bad-config = oxo.cfg incorrecte
criterion-menu = El menú
criterion-pause = La pausa
criterion-exit = S acaba
criterion-statistics = E llegeix un registre
criterion-log-intact = El registre queda intacte
script-no-sandbox = Els guions s'executen amb els teus permisos. No estan aïllats.
script-needs-unix = --script necessita un intèrpret i un terminal d'Unix. A Windows, fes-lo servir dins de WSL.
script-no-start = amb un oxo.cfg correcte, acaba sense esperar cap opció
script-runaway = s'ha hagut d'aturar: ha superat el límit de temps, o escrivia sense parar
script-no-end = aquí ha d'acabar, però espera el teclat
script-credits-menu = amb -g mostra el menú
script-credits-silent = amb -g no escriu res
script-config-menu = continua fins al menú
script-config-silent = acaba sense dir què passa
script-differs = línia { $line }, caràcter { $column }: s'esperava { $expected ->
    [end] el final de la línia
   *[other] { $expected }
}, i hi ha { $got ->
    [end] el final de la línia
   *[other] { $got }
}
script-no-pause = després d'E torna al menú sense esperar cap INTRO
script-errors = E dona errors amb un registre correcte
script-statistics-end = E acaba el guió
script-no-figures = E no mostra cap xifra amb un registre correcte
script-log-changed = oxo.log ha canviat o s'ha esborrat, tot i que no s'ha jugat cap partida
script-advice-starts = Executa'l al costat d'un oxo.cfg correcte; bash -n oxo.sh troba els errors de sintaxi.
script-advice-credits = Amb -g, escriu els membres del grup i acaba amb exit.
script-advice-no-config = Abans del menú, comprova que oxo.cfg existeix; si no, digues-ho i acaba amb exit.
script-advice-bad-config = Abans del menú, comprova que hi ha les tres claus, que COMIENZO és 1, 2 o 3 i que FICHACENTRAL és 1 o 2; si no, digues-ho i acaba amb exit.
script-advice-menu = Copia les cinc línies tal com són, amb els accents i les cometes, i sense afegir-hi espais. Els colors són lliures.
script-advice-pause = Després de C, J i E, escriu exactament «Pulse INTRO para continuar» en una línia pròpia, i després llegeix una línia.
script-advice-exit = S acaba el guió de seguida, sense pausa.
script-advice-statistics = E llegeix el fitxer que indica ESTADISTICAS, n'escriu les xifres i torna al menú.
script-advice-log-intact = Escriu al registre només quan acaba una partida, i amb >>.
script-behind-menu = no s'ha arribat a cap menú
script-behind-statistics = E no arriba fins a la pausa
script-help-behind-statistics = { script-help-dialogue }
script-dialogue = E té un diàleg del qual no se surt amb INTRO
script-help-dialogue = Prova l'opció E a mà.
script-command = executa { $command }, que no està instal·lat aquí
script-help-command = Instal·la aquesta ordre, si no és una errada, i torna a comprovar-ho.
script-none = no s'ha trobat cap guió
script-help-none = Lliura oxo.sh. Si és dins d'un arxiu comprimit, descomprimeix-lo abans.
script-unreadable = no es pot executar el guió: { $error }
script-help-unreadable = Ha de ser un fitxer llegible d'1 MiB com a màxim.
script-assumed-bash = és per a bash, tot i que la primera línia diu sh
script-assumed-line-ends = els finals de línia o la codificació són d'un altre sistema, i es converteixen
script-assumed-file = el guió és { $file }
script-assumed-greeting = les pantalles anteriors al menú només són una salutació
script-note-count = E no mostra el nombre de partides, que és { $games }
script-note-empty-log = amb un registre buit, E dona un error: { $error }

## Remarks on a log

check-remark-empty = el registre no té cap partida
check-remark-cells = hi ha caselles numerades de 0 a 8, i les de l'enunciat van d'1 a 9
check-remark-no-placements = hi falten les col·locacions, així que una partida val si encaixa amb alguna manera de col·locar les fitxes
check-remark = { $file }: observació: { $remark }
log-missing = El registre { $file } no existeix, així que no té cap partida.
