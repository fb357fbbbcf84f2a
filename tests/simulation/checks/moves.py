"""Every save is judged: each move is made once, by whoever may make it, and never too soon."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import engine
from engine import Game, Moved
from lama_bot.outside import monotonic
from lama_bot.sandbox import Tap
from tests.simulation import bot_state
from tests.simulation.bot_state import Saved
from tests.simulation.stage import Stage

ACCEPTED = re.compile("You played|You drew|That costs")
ROUNDING = 0.001
RESTORED = 10**12  # A restore sets a version to the time in ms, and a save adds one.
SURE_SECONDS = 5  # The bot may have heard from Telegram that long before a deadline.


class Made(NamedTuple):
    user: int | None
    move: str
    cause: str


class Ledger:
    def __init__(self, stage: Stage) -> None:
        self.tables: dict[str, Saved] = {}
        self.watchers: list[Callable[[Saved], None]] = []
        self.saved_at = monotonic()
        self._stage = stage
        self._fail = stage.trace.fail
        self._versions: dict[bytes, bytes] = {}
        self._made: dict[tuple[str, int], Made] = {}
        self._undone: list[tuple[tuple[str, int], Made]] = []  # By a restore.
        self._spent: set[Tap] = set()
        self._turn_began: dict[str, float] = {}
        stage.redis.watchers.append(self._on_command)

    @property
    def moves(self) -> int:
        return len(self._made)

    def check_answer(self, tap: Tap, text: str) -> None:
        """Whoever is told that their move was made has made it."""
        if tap.data.startswith("m:") and ACCEPTED.match(text):
            _, table, turn, move = tap.data.split(":")
            last = self.tables[table].turn if _is_in_a_group(tap) else int(turn)
            made = [self._made.get((table, n)) for n in range(int(turn), last + 1)]
            made += [one for (id, n), one in self._undone if id == table and n >= int(turn)]
            if Made(tap.person.id, move, "moved") not in made:
                self._fail(f"moves: {tap.person.name}'s {tap.data} was accepted, but {made} stands")

    def _on_command(self, command: list[bytes]) -> None:
        for key in bot_state.tables_named(command):
            version = bot_state.version(self._stage.redis, key)
            if version and version != (before := self._versions.get(key)):
                self._versions[key] = version
                table = bot_state.read(self._stage.redis, key)
                if int(version) > RESTORED and int(version) != int(before or 0) + 1:
                    table = replace(table, is_restored=True)
                    self._go_back_to(table)
                self._on_save(table)

    def _go_back_to(self, restored: Saved) -> None:
        for turn in [turn for turn in self._made if turn >= (restored.id, restored.turn)]:
            if turn[0] == restored.id:
                self._undone.append((turn, self._made.pop(turn)))
        self.tables[restored.id] = restored
        self._turn_began[restored.id] = monotonic()
        self._spent.clear()  # A tap that is delivered again may now be played again.

    def _on_save(self, table: Saved) -> None:
        before = self.tables.get(table.id)
        self.tables[table.id] = table
        self.saved_at = monotonic()
        state = f"turn {table.turn}" if table.is_open else "ended"
        self._stage.trace.note("redis", f"saves {table.id}: {state}")
        if before and before.game:
            self._check_change(before, before.game, table)
        elif table.game and not all(_is_a_reply(table, moved) for moved in table.game.history):
            self._fail(f"moves: {table.id} was dealt with moves already made")
        if not before or before.turn != table.turn:
            self._turn_began[table.id] = monotonic()
        for watcher in self.watchers:
            watcher(table)

    def _check_change(self, before: Saved, game: Game, table: Saved) -> None:
        new = table.game.history[len(game.history) :] if table.game else ()
        if not all(_is_a_reply(table, moved) for moved in new[1:]):
            self._fail(f"moves: one save of {table.id} makes {len(new)} moves")
        elif new:
            self._check_move(before, new[0], table.causes[-len(new)])
        for moved in new:
            game, _ = engine.apply(game, moved.seat, moved.move)
        if table.game != game:
            self._fail(f"moves: the game at {table.id} does not follow from its last save")

    def _check_move(self, before: Saved, moved: Moved, cause: str) -> None:
        user = before.users[moved.seat]
        turn = f"turn {before.turn} of {before.id}"
        self._stage.trace.note("redis", f"{turn}: seat {moved.seat} {cause}, {moved.move}")
        if (before.id, before.turn) in self._made:
            self._fail(f"moves: {turn} is played twice")
        self._made[before.id, before.turn] = Made(user, moved.move.value, cause)
        if cause == "timed-out":
            self._check_timeout(before, turn)
        elif cause == "stood-in":
            if before.present[moved.seat]:
                self._fail(f"moves: a stand-in takes {turn} from somebody who is there")
        elif user and not self._spend_tap(user, before, moved):
            self._fail(f"moves: nobody tapped {moved.move} on {turn}")

    def _check_timeout(self, before: Saved, turn: str) -> None:
        """Deadlines are stored by the wall clock, so they may be as wrong as that was."""
        began = self._turn_began[before.id]
        lasted = monotonic() - began
        least = before.clock - self._stage.clock_error(since=began) - ROUNDING
        if not before.clock or lasted < least:
            self._fail(f"timeout: {turn} ran out after {lasted:.3f} s of {before.clock} s")
        if self._stage.telegram_down_since < began + least - SURE_SECONDS:
            self._fail(f"timeout: {turn} ran out while Telegram was down")

    def _spend_tap(self, user: int, table: Saved, moved: Moved) -> bool:
        """A tap makes one move at most. In a group, its button may be of an earlier turn."""
        if (user, f"m:{table.id}:{table.turn}:{moved.move}") in self._stage.page_taps:
            return True
        for tap in reversed(self._stage.telegram.taps.values()):
            if tap.person.id != user or tap in self._spent or not tap.data.startswith("m:"):
                continue
            _, id, turn, move = tap.data.split(":")
            in_time = int(turn) <= table.turn if _is_in_a_group(tap) else int(turn) == table.turn
            if (id, move) == (table.id, moved.move) and in_time:
                self._spent.add(tap)
                return True
        return False


def _is_in_a_group(tap: Tap) -> bool:
    return tap.message.chat.id < 0


def _is_a_reply(table: Saved, moved: Moved) -> bool:
    """A solo game's computers move in the same save as its player."""
    return table.is_solo and table.users[moved.seat] is None
