"""What others can do to a table's wait: a hostile neighbour, and a large import."""

import asyncio
import json
from pathlib import Path
from time import monotonic
from typing import Any

from benchmarks import load
from benchmarks.report import Row, duration, in_background, let_pass, percentile
from benchmarks.stage import Stage, stage
from lama_bot.sandbox import Sandbox
from tests.harness.clubs import PATIENCE, Club
from tests.harness.neighbour import Neighbour

TABLES = 40
IMPORTED = 10_000
LIVE = 3


async def neighbour(seconds: int) -> list[Row]:
    """The neighbour changes ways as the run goes on, and each way is timed on its own."""
    rows: list[Row] = []
    async with stage() as on, load.playing(on, TABLES) as clubs:
        for way in Neighbour(on.telegram).ways:
            start = monotonic()
            async with in_background([Neighbour(on.telegram).ways[way]()]):
                await let_pass(seconds, way)
            waits = [wait for club in clubs for wait in club.waits.between(start, monotonic())]
            rows.append(
                {
                    "50 a second": way,
                    "the others' wait, p95": duration(percentile(waits, 0.95)),
                    "longest": duration(max(waits)),
                    "429s": on.floods,
                }
            )
    return rows


async def after_an_import(seconds: int) -> list[Row]:
    """Three tables play on while the bot takes up the others."""
    async with stage() as on:
        waiting, clubs = Club(on.telegram), [Club(on.telegram) for _ in range(LIVE)]
        await asyncio.gather(*(club.deal() for club in (waiting, *clubs)))
        await waiting.group.until(lambda message: "Round 1" in message.text, PATIENCE)
        await let_pass(5, "settling")
        await _import_copies(on, waiting)
        start, megabytes = monotonic(), 0.0
        async with in_background(club.play() for club in clubs):
            for _ in range(seconds):
                await asyncio.sleep(1)
                megabytes = max(megabytes, on.megabytes)
        waits = [wait for club in clubs for wait in club.waits.between(start, monotonic())]
        groups = {call.chat for call in on.telegram.calls if call.chat and call.chat.id < 0}
        return [
            {
                "imported tables": IMPORTED,
                "taken up": len(groups) - LIVE,
                "live moves": len(waits),
                "longest wait": duration(max(waits)),
                "memory, at most": f"{megabytes:.0f} MB",
                "429s": on.floods,
            }
        ]


async def _import_copies(on: Stage, original: Club) -> None:
    """Each copy has a group and people of its own."""
    file = Path(on.folder, "backup.json")
    await on.command("export", str(file))
    backup = json.loads(await asyncio.to_thread(file.read_bytes))
    entry = next(e for e in backup["entries"] if e["key"] == f"table:{original.table}")
    backup["entries"] += [_copy(on.telegram, original, entry, n) for n in range(IMPORTED)]
    await asyncio.to_thread(file.write_text, json.dumps(backup))
    await on.command("import", str(file), "--overwrite")


def _copy(telegram: Sandbox, original: Club, entry: object, number: int) -> Any:
    people = [telegram.person(person.name) for person in original.people]
    text = json.dumps(entry).replace(original.table, f"{number:010x}")
    text = text.replace(str(original.group.id), str(telegram.group("A copy", people).id))
    for old, new in zip(original.people, people, strict=True):
        text = text.replace(str(old.id), str(new.id))
    return json.loads(text)
