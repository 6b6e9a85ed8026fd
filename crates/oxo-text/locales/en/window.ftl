### The Pygame window.

window-place = { $player }: place a stone.
window-select = { $player }: choose a stone to move.
window-move = { $player }: choose where it goes.
window-thinking = { $player } is thinking…
window-hinting = Looking for a hint…
window-in-hand = In hand: { $count }
window-undo = Undo
window-hint = Hint
window-new = New game
window-draw = Draw
window-yes = Yes
window-no = No
window-ask-new = Leave this game and start a new one?
window-ask-offer = { $offer } Accept?
window-seat-tip = Click a player to change who plays that side.
window-no-pygame = The window needs Pygame. Install it with: pip install pygame-ce
window-no-display = There is no display to open a window on.
