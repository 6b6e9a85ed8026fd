### The Pygame window.

window-place = { $player }: coloca una ficha.
window-select = { $player }: elige qué ficha mover.
window-move = { $player }: elige adónde va.
window-thinking = { $player } está pensando…
window-hinting = Buscando una pista…
window-in-hand = En la mano: { $count }
window-undo = Deshacer
window-hint = Pista
window-new = Nueva partida
window-draw = Tablas
window-yes = Sí
window-no = No
window-ask-new = ¿Dejar esta partida y empezar otra?
window-ask-offer = { $offer } ¿Aceptas?
window-seat-tip = Haz clic en un jugador para cambiar quién juega en ese lado.
window-no-pygame = La ventana necesita Pygame. Instálalo con: pip install pygame-ce
window-no-display = No hay ninguna pantalla en la que abrir una ventana.
