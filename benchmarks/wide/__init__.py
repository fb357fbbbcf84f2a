"""Every route, page request and subcommand, on a small and on a large input."""

from benchmarks.report import Row
from benchmarks.wide import requests, subcommands
from benchmarks.wide.stored import LARGE, SMALL


async def wide(_: int) -> list[Row]:
    small, large = [
        await requests.measure(size) | await subcommands.measure(size) for size in (SMALL, LARGE)
    ]
    worst_first = sorted(large, key=lambda name: -large[name].stall)
    return [
        {"what": name, **small[name].columns("small"), **large[name].columns("large")}
        for name in worst_first
    ]
