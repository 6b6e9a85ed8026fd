"""A list of stones beside a grid. It lifts the selected stone, takes no second selection, and answers None or 1."""

from collections import namedtuple

from constants import *

Stone = namedtuple("Stone", "x y color")


def set_board_up():
    tauler = [[" " for _ in range(BSIZ)] for _ in range(BSIZ)]
    pedres = []
    estat = {"torn": 0, "posades": 0, "agafada": None}

    def stones():
        return iter(pedres)

    def select_st(i, j):
        if estat["agafada"] is None and i in range(BSIZ) and j in range(BSIZ):
            if tauler[j][i] == "XO"[estat["torn"]]:
                estat["agafada"] = Stone(i, j, PLAYER_COLOR[estat["torn"]])
                pedres.remove(estat["agafada"])
                return 1
        print("Aquesta no.")

    def linia():
        files = [list(fila) for fila in tauler]
        columnes = [list(columna) for columna in zip(*tauler)]
        diagonals = [[tauler[k][k] for k in range(BSIZ)], [tauler[k][-1 - k] for k in range(BSIZ)]]
        for candidata in files + columnes + diagonals:
            if candidata[0] != " " and len(set(candidata)) == 1:
                return candidata

    def move_st(i, j):
        if min(i, j) < 0 or max(i, j) >= BSIZ or tauler[j][i] != " ":
            return [1, estat["torn"], None]
        if estat["agafada"]:
            tauler[estat["agafada"].y][estat["agafada"].x] = " "
            estat["agafada"] = None
        tauler[j][i] = "XO"[estat["torn"]]
        pedres.append(Stone(i, j, PLAYER_COLOR[estat["torn"]]))
        estat["posades"] += 1
        if linia():
            guanyador = 1 - estat["torn"] if MISERE else estat["torn"]
            print(f"Ha guanyat el jugador {guanyador + 1}")
            return None, None, linia()
        estat["torn"] = not estat["torn"]
        return [max(2 * ST_PLAYER - estat["posades"], 0), estat["torn"], 0]

    def draw_txt(end=False):
        if not end:
            print("\n".join("|".join(fila) for fila in tauler))

    return stones, select_st, move_st, draw_txt
