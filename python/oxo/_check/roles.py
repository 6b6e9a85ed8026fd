"""What a student means by a parameter, a constant or a question, going by its words in three languages."""

import re
from typing import Literal

Role = Literal["stones", "size", "misere", "mode", "name"]

MISERE = re.compile(r"mis[eèé]r|invers|invert|revers(?!ed\()", re.IGNORECASE)
NORMAL = re.compile(r"normal|cl[aàá]ss?ic|standard|est[aàá]ndar", re.IGNORECASE)
SIZE_CONSTANT = re.compile(r"BSIZE?|(BOARD_?)?SIZE|MIDA(_TAULER)?|TAMA[NÑ]O(_TABLERO)?|DIM|N")

# In this order: "how many stones on the board" asks for stones.
_ROLES: dict[Role, re.Pattern[str]] = {
    "stones": re.compile(r"stone|st_pl|pedr|piedr|fitx|fich|pe[cç]es|piez|piece|token"),
    "misere": MISERE,
    "mode": re.compile(r"mod[eo]|modali|varian|tipus|tipo"),
    "size": re.compile(r"siz|mida|tama[nñ]|dim|side|costat|lado|^n$"),
    "name": re.compile(r"name|\bnom"),
}


def role(*texts: str) -> Role | None:
    """The role that the first text to name one names."""
    for text in texts:
        for name, pattern in _ROLES.items():
            if pattern.search(text.lower()):
                return name
    return None
