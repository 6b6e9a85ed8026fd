"""Proofs and the census."""

import pytest

import oxo


def test_a_census_counts_as_the_reference_does_and_names_the_longest_win() -> None:
    census = oxo.census("achi")
    assert (census.reachable, census.wins, census.losses, census.draws) == (5716, 3527, 2189, 0)
    assert sum(wins for wins, _ in census.distances) == census.wins
    assert oxo.analyze(oxo.Game("achi", census.longest_position)).plies == census.longest == 11
    with pytest.raises(MemoryError, match="census"):
        oxo.census("grand")


def test_a_proof_says_how_and_no_proof_is_none() -> None:
    assert oxo.prove("--size 6x5 --line 4", verify=True) == oxo.Proof("win", 11, "attack")
    assert oxo.prove(oxo.Rules(size=7, line=7)) == oxo.Proof("draw", None, "fortress")
    assert oxo.prove("--size 7 --misere", seconds=0.05) is None
    with pytest.raises(ValueError, match="seconds"):
        oxo.prove(seconds=0)


def test_a_proof_starts_from_any_position_and_can_give_half_of_an_answer() -> None:
    rules = "--size 6x5 --line 4 --movement none"
    game = oxo.Game(rules, moves=["c3"])
    for proof in oxo.prove(game), oxo.prove(rules, moves=["c3"]), oxo.prove(rules, position=game.position):
        assert proof is not None
        assert (proof.value, proof.plies, proof.bounds) == ("loss", 10, ("loss", "loss"))
    with pytest.raises(TypeError, match="its own position"):
        oxo.prove(game, moves=["a1"])
    rules = "--size 6 --line 4 --misere"
    half = oxo.prove(rules, seconds=0.05, verify=True, partial=True)
    assert half is not None
    assert (half.value, half.bounds, half.method) == (None, ("loss", "draw"), "mirror")
    assert oxo.prove(rules, seconds=0.05) is None
