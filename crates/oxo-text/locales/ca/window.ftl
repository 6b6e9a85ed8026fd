### The Pygame window.

window-place = { $player }: col·loca una fitxa.
window-select = { $player }: tria quina fitxa vols moure.
window-move = { $player }: tria on va.
window-thinking = { $player } està pensant…
window-hinting = S'està buscant una pista…
window-in-hand = A la mà: { $count }
window-undo = Desfés
window-hint = Pista
window-new = Partida nova
window-draw = Taules
window-yes = Sí
window-no = No
window-ask-new = Vols deixar aquesta partida i començar-ne una altra?
window-ask-offer = { $offer } Acceptes?
window-seat-tip = Fes clic en un jugador per canviar qui juga en aquell costat.
window-no-pygame = La finestra necessita Pygame. Instal·la'l amb: pip install pygame-ce
window-no-display = No hi ha cap pantalla on obrir una finestra.
