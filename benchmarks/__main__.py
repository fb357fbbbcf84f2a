"""`python -m benchmarks [name ...]`"""

import asyncio
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks import (
    card_table,
    costs,
    crowding,
    evening,
    flooding,
    folder,
    group_play,
    handover,
    hosting,
    load,
    nights,
    simulate,
    slow_games,
    solo,
    tap,
    wide,
)
from benchmarks.report import Row, markdown
from tests.harness import chaos

BENCHMARKS: dict[str, Callable[[int], Coroutine[Any, Any, list[Row]]]] = {
    "quick": load.quick_table,
    "load": load.many_tables,
    "page": lambda seconds: card_table.card_table(seconds, arguments.tables),
    "crowded": card_table.in_the_chat,
    "tap": tap.taps,
    "far": load.far_redis,
    "restart": load.after_a_restart,
    "neighbour": crowding.neighbour,
    "allowance": flooding.a_day,
    "import": crowding.after_an_import,
    "wide": wide.wide,
    "move": costs.a_move,
    "open": costs.open_tables,
    "finished": costs.finished_games,
    "game": costs.a_game,
    "solo": solo.solo,
    "lengths": slow_games.lengths,
    "auto-play": slow_games.auto_play,
    "nights": nights.nights,
    "idle": costs.idle,
    "group": group_play.from_the_group,
    "evening": evening.evening,
    "handover": handover.handover,
    "backup": hosting.large_backup,
    "month": hosting.a_month,
    "folder": folder.data_folder,
    "chaos": chaos.chaos,
}
# These start the bot as a process, and use nothing of it that differs between releases.
COMPARABLE = ("page", "crowded", "far", "restart", "open", "finished")


def report(name: str, heading: str) -> None:
    print(f"\n## {heading}\n", flush=True)
    print(markdown(asyncio.run(BENCHMARKS[name](arguments.seconds))), flush=True)


if sys.argv[1:2] == ["simulate"]:
    sys.exit(simulate.main(sys.argv[2:]))
parser = ArgumentParser(prog="python -m benchmarks", epilog="See also: simulate --help")
parser.add_argument("names", nargs="*", help=f"of {', '.join(BENCHMARKS)}; default: all")
parser.add_argument("--seconds", type=int, default=120, help="length of each timed run")
parser.add_argument("--tables", type=int, default=1000, help="how many play in `page`")
parser.add_argument("--release", type=Path, help="another checkout, to measure after this one")
arguments: Namespace = parser.parse_args()
if unknown := set(arguments.names) - set(BENCHMARKS):
    parser.error(f"no benchmark is named {', '.join(unknown)}")
if arguments.seconds < 12:
    parser.error("--seconds must be 12 or more")
if arguments.release and not (arguments.release / "lama_bot").is_dir():
    parser.error(f"{arguments.release} has no folder named lama_bot")
if arguments.release and not set(arguments.names or BENCHMARKS) <= set(COMPARABLE):
    parser.error(f"--release works only with {', '.join(COMPARABLE)}")
for name in arguments.names or BENCHMARKS:
    report(name, name)
    if arguments.release:
        with patch.dict(os.environ, PYTHONPATH=str(arguments.release.resolve())):
            report(name, f"{name}, in {arguments.release.resolve().name}")
