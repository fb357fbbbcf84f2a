from collections.abc import Callable

import pytest

from tests.simulation.seeds import outcomes


def test_every_promise_is_kept(size: Callable[..., int]) -> None:
    for outcome in outcomes(range(size(full=6, short=2)), cores=2):
        ending = "\n".join(outcome.trace.splitlines()[-60:])
        assert not outcome.failure, f"seed {outcome.seed}:\n{ending}"


def test_a_seed_gives_the_same_trace_whatever_ran_before(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PYTHONHASHSEED", "1")
    first, second = outcomes([4, 5], cores=1)
    monkeypatch.setenv("PYTHONHASHSEED", "2")

    assert list(outcomes([5, 4], cores=1)) == [second, first]
    assert first.digest != second.digest
