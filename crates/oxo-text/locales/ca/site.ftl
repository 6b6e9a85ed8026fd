### The static site, and what it brought to the page: sounds, shared links, and moving games between devices.

web-sound = So
web-new-build = Hi ha una versió nova d'oxo. Recarrega la pàgina per fer-la servir.
web-offline-ready = oxo ja es pot obrir sense connexió.
web-offline-unready = De moment oxo només s'obre amb connexió.
web-other-browser = Aquesta adreça porta a una partida desada en un altre navegador. Demana l'enllaç que dona «Comparteix».
web-storage-refused = Aquest navegador no deixa desar a oxo. Pots jugar, però les partides es perdran amb aquesta pestanya si no les exportes des de Partides.
web-storage-full = No queda espai per desar en aquest navegador. Pots continuar jugant. Allibera espai, o exporta les partides des de Partides.
web-storage-outdated = Les partides no s'estan desant, perquè hi ha un oxo més nou en marxa. Recarrega la pàgina.
web-storage-diverged = Aquesta pestanya ja no pot desar, perquè les partides desades han canviat en un altre lloc. Exporta des de Partides el que vulguis conservar, i recarrega.
web-storage-restarted = oxo s'ha hagut de reiniciar. Les partides desades no s'han perdut.
web-engine-missing = Encara no s'ha baixat el jugador de l'ordinador. Comprova la connexió, o recarrega la pàgina.
web-engine-failed = El motor s'ha aturat, segurament per falta de memòria.

## Tables

web-table-download-offer = De moment l'ordinador cerca, i es pot equivocar. Baixa un sol cop la solució d'aquest joc ({ $memory }) i jugarà a la perfecció, fins i tot sense connexió.
web-table-download = Baixa
web-table-downloading = Baixant…
web-table-download-failed = La baixada ha fallat. Comprova la connexió, o recarrega la pàgina, i torna-ho a provar.
web-table-download-damaged = La baixada estava malmesa i s'ha descartat. Torna-ho a provar.
web-table-unsaved = No s'ha pogut desar la taula en aquest navegador, així que només durarà mentre aquesta pestanya sigui oberta.
web-table-no-memory = Aquest dispositiu no té prou memòria per resoldre aquest joc, així que l'ordinador cerca i es pot equivocar.

## Shared links

web-share = Comparteix
web-share-how = Aquest enllaç porta les regles i totes les jugades fetes. Qui l'obri pot analitzar la partida o continuar jugant.
web-share-send = Envia…
web-shared = T'han compartit una partida
web-shared-how = Jugues amb { $player }. Fes la teva jugada al tauler.
web-shared-keep = Desa-la a les meves partides
web-shared-computer = Contra l'ordinador
web-shared-draw = { $name } ofereix taules. Desa la partida per respondre, o juga per rebutjar-les.
web-shared-own = Obre la meva partida
web-by-link = Un amic, per enllaç
web-link-send = Envia l'enllaç
web-link-how = El teu amic només ho veurà si obre l'enllaç. La seva resposta t'arribarà en un altre enllaç.
web-link-waiting = Envia el teu enllaç i després obre el que rebis.
web-link-open = Enganxa un enllaç
web-link-unknown = Això no és un enllaç a una partida d'oxo.
web-waiting-for = Esperant { $name }
web-ios-app = Aquesta aplicació no comparteix les partides amb Safari, on s'obren els enllaços. Copia l'enllaç del teu amic i fes servir «Enganxa un enllaç», a Partides.
web-ios-browser = Si tens oxo a la pantalla d'inici, allà té les seves pròpies partides. Enganxa els enllaços a la seva pàgina Partides, o trasllada les partides amb Exporta i Importa.
web-error-damaged-link = Aquest enllaç està malmès: una part s'ha perdut o ha canviat pel camí. Torna'l a demanar i copia'l sencer.
link-older = Aquell enllaç és anterior a la teva partida, que es mostra tal com és ara.
link-unexpected = Aquest enllaç porta una jugada, un abandonament o unes taules de part teva que no es van fer en aquest navegador. Continua només si ho vas fer en un altre lloc.
link-changed = Ha canviat una jugada anterior: aquest enllaç té { $new } on la teva partida té { $old }. Si continues, es desen totes dues partides.
link-other-start = Aquest enllaç no comença com la teva partida. Si continues, es desen totes dues partides.

## Export and import

web-export = Exporta
web-import = Importa
web-import-large = El fitxer ocupa més de { $count } MiB. Divideix-lo, o fes servir «oxo import».
web-import-line = Línia { $count }:
web-import-more = I { $count } més.
web-export-partial = Partides omeses perquè no es poden llegir: { $count }
