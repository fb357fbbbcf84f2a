"""Scripted people on the card table, light enough that one core runs 8,000 of them.

They do not parse what they are sent. They search it for their moves, and send what a page would.
"""

import asyncio
import json
import re
from contextlib import suppress
from itertools import count
from random import Random
from time import monotonic

import aiohttp

from benchmarks.stage import LATENCY
from tests.harness.clubs import Delay
from tests.harness.pages import PING_SECONDS

THINK = (2, 6)
_MOVE = re.compile(r'"tap":"(m:[^"]+)"')
_REMATCH = re.compile(r'"tap":"(r:[^"]+)"')


class LightTable:
    """Four pages. A wait ends when the next player has their moves, or the game has ended."""

    def __init__(self, id: str) -> None:
        self.id, self.rng = id, Random(id)
        self.waits: list[Delay] = []
        self.tapped_at: float | None = None

    def note_shown(self) -> None:
        if self.tapped_at:
            self.waits.append(Delay(self.tapped_at, monotonic() + LATENCY - self.tapped_at))
            self.tapped_at = None


class LightPage:
    def __init__(self, table: LightTable, launch: str, protocol: int) -> None:
        self.is_shown = False
        self._table, self._loop = table, asyncio.get_running_loop()
        self._hello = {"launch": launch, "protocol": protocol, "show": f"table_{table.id}"}
        self._answered = ""  # The button that was last tapped, or is about to be.
        self._sent_at = 0.0
        self._ids = count()

    async def run(self, browser: aiohttp.ClientSession) -> None:
        async with browser.ws_connect("/live") as self._socket:
            self._send(json.dumps(self._hello))
            self._ping()
            async for frame in self._socket:
                self._read(frame.data)
        raise ConnectionError("the bot has dropped a page")

    def _read(self, text: str) -> None:
        if not text.startswith('{"type":"table"'):
            return
        self.is_shown, rng = True, self._table.rng
        taps = _MOVE.findall(text) or _REMATCH.findall(text)
        if not taps or self._answered in taps:
            return
        self._table.note_shown()
        cards = [tap for tap in taps if not tap.endswith(("draw", "fold"))]
        self._answered = rng.choice(cards) if cards else taps[0 if rng.random() < 0.75 else -1]
        self._loop.call_later(2 * LATENCY, self._send, "{}")
        self._loop.call_later(2 * LATENCY + rng.uniform(*THINK), self._tap, self._answered)

    def _tap(self, data: str) -> None:
        """It runs when the tap reaches the bot."""
        if data.startswith("m:"):
            self._table.tapped_at = monotonic() - LATENCY
        self._send(f'{{"tap":"{data}","id":"{next(self._ids)}"}}')

    def _ping(self) -> None:
        if monotonic() - self._sent_at >= PING_SECONDS - 0.1:
            self._send("{}")
        self._loop.call_later(self._sent_at + PING_SECONDS - monotonic(), self._ping)

    def _send(self, text: str) -> None:
        """A short text is written at once, so this needs no task."""
        self._sent_at = monotonic()
        sending = self._socket.send_str(text)
        with suppress(StopIteration, ConnectionError):
            sending.send(None)
