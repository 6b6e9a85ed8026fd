"""Seeds as the native module takes them."""

import operator
from typing import SupportsIndex, TypeAlias

Seed: TypeAlias = SupportsIndex | None


def native_seed(seed: Seed) -> int | None:
    """Any integer, numpy's too, as one of 64 bits."""
    return None if seed is None else operator.index(seed) % 2**64
