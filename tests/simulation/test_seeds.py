import pytest

from tests.simulation.seeds import outcomes

SEEDS = range(2)


def test_every_promise_is_kept() -> None:
    for outcome in outcomes(SEEDS, cores=2):
        ending = "\n".join(outcome.trace.splitlines()[-60:])
        assert not outcome.failure, f"seed {outcome.seed}:\n{ending}"


def test_a_seed_gives_the_same_trace_whatever_ran_before(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PYTHONHASHSEED", "1")
    first, second = outcomes([4, 5], cores=1)
    monkeypatch.setenv("PYTHONHASHSEED", "2")

    assert list(outcomes([5, 4], cores=1)) == [second, first]
    assert first.digest != second.digest
