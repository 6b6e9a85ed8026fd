"""A constants module with the names that the course's has."""

BSIZ = 3
SLOT, SEP, ROOM, RAD = 60, 10, 40, 20
HEIGHT = BSIZ * (SLOT + SEP) + SEP + ROOM
WIDTH = HEIGHT + ROOM
BLACK, GRAY, WHITE = (0, 0, 0), (150, 150, 150), (255, 255, 255)
PLAYER_COLOR = ((0, 120, 60), (240, 130, 0))
NO_PLAYER = -1
