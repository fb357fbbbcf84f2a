"""`python -m benchmarks simulate`: the deterministic simulation, over many seeds or one."""

import math
import secrets
import time
from argparse import ArgumentParser
from hashlib import sha256

from tqdm import tqdm

from tests.simulation.run import Outcome
from tests.simulation.seeds import outcomes

MOST_SEEDS_A_SECOND = 200
NEW_SEEDS = 10**12  # So many that a run all but never meets an earlier run's.
FAILURES_TRACED = 1
LINES_TRACED = 60


def main(words: list[str]) -> int:
    parser = ArgumentParser(prog="python -m benchmarks simulate")
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--seeds", type=int, default=100, help="run this many seeds")
    extent.add_argument("--seconds", type=int, help="run as many seeds as fit in this time")
    extent.add_argument("--seed", type=int, help="run this seed, and print its whole trace")
    parser.add_argument("--first", type=int, help="the seed to start from; default: a new one")
    parser.add_argument("--cores", type=int, help="default: all")
    arguments = parser.parse_args(words)
    if any(n is not None and n < 1 for n in (arguments.seeds, arguments.seconds, arguments.cores)):
        parser.error("--seeds, --seconds and --cores must be 1 or more")
    if arguments.seed is not None:
        [outcome] = outcomes([arguments.seed], cores=1)
        print(outcome.trace)
        return int(outcome.failure is not None)
    count = arguments.seconds * MOST_SEEDS_A_SECOND if arguments.seconds else arguments.seeds
    first = secrets.randbelow(NEW_SEEDS) if arguments.first is None else arguments.first
    print(f"Starting from seed {first}. To run the same again, add --first {first}", flush=True)
    seeds = range(first, first + count)
    return _run(seeds, arguments.seconds or math.inf, arguments.cores)


def _run(seeds: range, seconds: float, cores: int | None) -> int:
    deadline = time.monotonic() + seconds
    digest = sha256()
    ran = moves = failed = 0
    total = len(seeds) if seconds == math.inf else None
    for outcome in tqdm(outcomes(seeds, cores), "seeds", total, leave=False, disable=None):
        ran += 1
        moves += outcome.moves
        digest.update(outcome.digest)
        if outcome.failure:
            failed += 1
            _report(outcome, with_trace=failed <= FAILURES_TRACED)
        if time.monotonic() > deadline:
            break
    print(f"{ran} seeds, {moves} moves, {failed} failed, digest {digest.hexdigest()[:16]}")
    return int(failed > 0)


def _report(outcome: Outcome, with_trace: bool) -> None:
    assert outcome.failure
    if with_trace:
        tqdm.write("\n".join(outcome.trace.splitlines()[-LINES_TRACED:]))
        tqdm.write(f"The whole trace: python -m benchmarks simulate --seed {outcome.seed}")
    tqdm.write(f"seed {outcome.seed} failed: {outcome.failure.splitlines()[0]}")
