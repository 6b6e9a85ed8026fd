"""For changed drivers: three required parameters, six functions, numbers for colours, and always three in a row."""


def set_board_up(a, b, c):
    """Lado, fichas, y 0 para el juego clásico o 1 para el inverso."""
    fichas = {}
    jugadas = 0
    origen = None

    def dentro(casilla):
        return all(0 <= k < a for k in casilla)

    def lista():
        return [[x, y, jugador] for (x, y), jugador in fichas.items()]

    def elegir(x, y):
        nonlocal origen
        origen = (x, y) if fichas.get((x, y)) == jugadas % 2 else None
        return origen is not None

    def tres():
        for (x, y), jugador in fichas.items():
            for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
                if fichas.get((x + dx, y + dy)) == fichas.get((x + 2 * dx, y + 2 * dy)) == jugador:
                    return True
        return False

    def mover(x, y):
        nonlocal jugadas
        if dentro((x, y)) and (x, y) not in fichas:
            fichas.pop(origen, None)
            fichas[x, y] = jugadas % 2
            jugadas += 1
            return jugadas < 2 * b, jugadas % 2, tres()
        return True, jugadas % 2, False

    def dibujar(fin):
        print("Jugada", jugadas)
        for y in range(a):
            print("".join({0: "\033[34m●\033[0m", 1: "\033[31m●\033[0m"}.get(fichas.get((x, y)), "·") for x in range(a)))
        if fin:
            ultimo = (jugadas - 1) % 2
            print(f"El jugador {ultimo} hace línea y pierde." if c == 1 else f"¡Gana el jugador {ultimo}!")

    return lista, elegir, mover, dibujar, tres, dentro
