### The static site, and what it brought to the page: sounds, shared links, and moving games between devices.

web-sound = Sonido
web-new-build = Hay una versión nueva de oxo. Recarga la página para usarla.
web-offline-ready = oxo ya puede abrirse sin conexión.
web-offline-unready = Por ahora oxo solo se abre con conexión.
web-other-browser = Esta dirección lleva a una partida guardada en otro navegador. Pide el enlace que da «Compartir».
web-storage-refused = Este navegador no deja guardar a oxo. Puedes jugar, pero las partidas se perderán con esta pestaña si no las exportas desde Partidas.
web-storage-full = No queda sitio para guardar en este navegador. Puedes seguir jugando. Libera espacio, o exporta tus partidas desde Partidas.
web-storage-outdated = Las partidas no se están guardando, porque hay un oxo más nuevo en marcha. Recarga la página.
web-storage-diverged = Esta pestaña ya no puede guardar, porque las partidas guardadas han cambiado en otro sitio. Exporta desde Partidas lo que quieras conservar, y recarga.
web-storage-restarted = oxo ha tenido que reiniciarse. Tus partidas guardadas están a salvo.
web-engine-missing = Aún no se ha descargado el jugador del ordenador. Comprueba la conexión, o recarga la página.
web-engine-failed = El motor se ha detenido, seguramente por falta de memoria.

## Tables

web-table-download-offer = Por ahora el ordenador busca, y puede equivocarse. Descarga una sola vez la solución de este juego ({ $memory }) y jugará a la perfección, incluso sin conexión.
web-table-download = Descargar
web-table-downloading = Descargando…
web-table-download-failed = La descarga ha fallado. Comprueba la conexión, o recarga la página, y vuelve a intentarlo.
web-table-download-damaged = La descarga estaba dañada y se ha descartado. Vuelve a intentarlo.
web-table-unsaved = No se ha podido guardar la tabla en este navegador, así que solo durará mientras esta pestaña siga abierta.
web-table-no-memory = Este dispositivo no tiene memoria suficiente para resolver este juego, así que el ordenador busca y puede equivocarse.

## Shared links

web-share = Compartir
web-share-how = Este enlace lleva las reglas y todas las jugadas hechas. Quien lo abra puede analizar la partida o seguir jugando.
web-share-send = Enviar…
web-shared = Han compartido una partida contigo
web-shared-how = Juegas con { $player }. Haz tu jugada en el tablero.
web-shared-keep = Guardar en mis partidas
web-shared-computer = Contra el ordenador
web-shared-draw = { $name } ofrece tablas. Guarda la partida para responder, o juega para rechazarlas.
web-shared-own = Abrir mi partida
web-by-link = Un amigo, por enlace
web-link-send = Enviar el enlace
web-link-how = Tu amigo solo lo verá si abre el enlace. Su respuesta te llegará en otro enlace.
web-link-waiting = Envía tu enlace y luego abre el que recibas.
web-link-open = Pegar un enlace
web-link-unknown = Eso no es un enlace a una partida de oxo.
web-waiting-for = Esperando a { $name }
web-ios-app = Esta aplicación no comparte sus partidas con Safari, donde se abren los enlaces. Copia el enlace de tu amigo y usa «Pegar un enlace», en Partidas.
web-ios-browser = Si tienes oxo en la pantalla de inicio, allí tiene sus propias partidas. Pega los enlaces en su página Partidas, o traslada las partidas con Exportar e Importar.
web-error-damaged-link = Este enlace está dañado: una parte se ha perdido o ha cambiado por el camino. Pídelo de nuevo y cópialo entero.
link-older = Ese enlace es anterior a tu partida, que se muestra tal como está ahora.
link-unexpected = Este enlace lleva una jugada, un abandono o unas tablas de tu parte que no se hicieron en este navegador. Sigue solo si lo hiciste en otro sitio.
link-changed = Ha cambiado una jugada anterior: este enlace tiene { $new } donde tu partida tiene { $old }. Si sigues, se guardan las dos partidas.
link-other-start = Este enlace no empieza como tu partida. Si sigues, se guardan las dos partidas.

## Export and import

web-export = Exportar
web-import = Importar
web-import-large = El archivo ocupa más de { $count } MiB. Divídelo, o usa «oxo import».
web-import-line = Línea { $count }:
web-import-more = Y { $count } más.
web-export-partial = Partidas omitidas porque no se pueden leer: { $count }
