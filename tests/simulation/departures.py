"""People who are kicked from their group for a while, and people who have their data erased."""

import asyncio
import math
from contextlib import suppress

from lama_bot.outside import monotonic
from lama_bot.sandbox import Group, Person
from tests.harness.pages import Json
from tests.simulation import pages, playing
from tests.simulation.cast import Cast
from tests.simulation.stage import Stage
from tests.simulation.visitors import Visitor, latest

RIGHTS_SECONDS = 60
FREEZE_SECONDS = 60  # What frozen processes may add to that.


class Departures:
    def __init__(self, stage: Stage, cast: Cast) -> None:
        self._stage, self._rng = stage, stage.chance("departures")
        self._members = [one for one in cast.visitors if isinstance(one.home, Group)]

    async def kick(self) -> None:
        """The bot is not always told of an onlooker."""
        onlookers = [one for one in self._members if pages.watch in one.behaviours]
        if not (visitors := [*onlookers, *self._players()]):
            return
        visitor = self._rng.choice(visitors)
        person, group, plays = visitor.person, visitor.home, visitor not in onlookers
        assert isinstance(group, Group)
        self._stage.trace.note("admin", f"kicks {person.name}")
        group.ban(person, announce=plays or self._rng.random() < 0.5)
        self._stage.kicked[person] = monotonic(), plays
        try:
            await asyncio.sleep(self._rng.uniform(5, 200))
        finally:
            del self._stage.kicked[person]
            group.join(person)

    async def erase(self) -> None:
        if not (players := self._players()):
            return
        person = self._rng.choice(players).person
        self._stage.trace.note(person.name, "asks to be erased")
        typed = person.say(person.private, "/forgetme")
        with suppress(TimeoutError):
            question = await person.private.until(lambda m: m.id > typed.id and m.button("Yes"))
            self._stage.erasures_begun += 1
            tapped_at = monotonic()
            if "erased" in (await person.press(question, "f::1")).text:
                self._stage.erased[person] = tapped_at

    def on_page_message(self, reader: Person, message: Json) -> None:
        since, plays = self._stage.kicked.get(reader, (math.inf, False))
        # While Telegram fails, a player keeps their page.
        in_a_storm = math.inf if plays else FREEZE_SECONDS
        allowed = RIGHTS_SECONDS + (0 if self._stage.calm_since <= since else in_a_storm)
        if message["type"] in ("table", "lobby", "reaction") and monotonic() > since + allowed:
            self._stage.trace.fail(f"rights: {reader.name} was kicked, and is still sent the table")

    def _players(self) -> list[Visitor]:
        """Those who are in a game now, with a hand in their private chat."""
        return [
            one
            for one in self._members
            if playing.play_in_private in one.behaviours and one.person not in self._stage.kicked
            if (hand := latest(one.person.private)) and "Your cards:" in hand.text
        ]
