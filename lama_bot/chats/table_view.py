"""What a screen may know of a table, with how its people are reached and what they are offered."""

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from operator import attrgetter
from typing import Any, TypeVar, cast

from lama_bot.chats.only_moves import Setup
from lama_bot.chats.state import ChatState
from lama_bot.locales import Voice
from lama_bot.offers.offers import depend_on_the_turn
from lama_bot.offers.surfaces import Surface, offers_on, offers_to_a_group
from lama_bot.tables import waits
from lama_bot.tables.clock import IDLE_PAUSE, longest_pause
from lama_bot.tables.play import recap
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.play.recap import Recap
from lama_bot.tables.play.table import Table
from lama_bot.tables.scene import Scene

Draw = TypeVar("Draw", bound=Callable[..., Any])  # Takes a `Voice`, a `TableView`, and hashables.


class TableView(PublicTable):
    def __init__(self, table: Table, chat: ChatState, setup: Setup | None = None) -> None:
        super().__init__(table)
        self.drawn: dict[Hashable, Any] = {}
        may_keep = setup and not depend_on_the_turn(table, table.seats)
        self.kept = setup.drawn if setup and may_keep else self.drawn
        scene = Scene(table, has_group=chat.place is not None)
        self.offers_in_private = partial(offers_on, Surface.PRIVATE, scene)  # Takes an `Asker`.
        self.offers_in_group = partial(offers_to_a_group, scene)
        self._find_recap, self._recaps = partial(recap.of, table), dict[int, Recap]()
        self.place = chat.place
        self._is_played_in_group = partial(chat.is_played_in_group, table)
        self.contacts = [chat.contact(seat.user) for seat in table.seats]  # By seat.
        self.on_pages = chat.open_pages
        self.warned = chat.turn.warned_at is not None and not chat.turn.is_unreached
        self.is_unreached = chat.turn.is_unreached and table.waits_on_a_person
        self.pauses_briefly = longest_pause(table) < IDLE_PAUSE
        self.time_allowed = _time_allowed(table, chat)
        # The earliest end of this turn. Its clock starts later, once the turn is shown.
        self.deadline = table.since + self.time_allowed if self.time_allowed else None

    def recap(self, seat: int) -> Recap:
        """Only for that seat's eyes."""
        if seat not in self._recaps:
            self._recaps[seat] = self._find_recap(seat)
        return self._recaps[seat]

    @cached_property
    def has_keypad(self) -> bool:
        return self._is_played_in_group()


def drawn_once(draw: Draw) -> Draw:
    """For a part that several screens have. The result is shared, and must not be changed."""
    return _remembering(draw, attrgetter("drawn"))


def kept_between_moves(draw: Draw) -> Draw:
    """Like `drawn_once`, for a part that depends on no move, and on nobody's page being open."""
    return _remembering(draw, attrgetter("kept"))


def _remembering(draw: Draw, results_of: Callable[[TableView], dict[Hashable, Any]]) -> Draw:
    def remembered(say: Voice, table: TableView, *more: Hashable) -> Any:
        results, key = results_of(table), (draw, say.language, more)
        if key not in results:
            results[key] = draw(say, table, *more)
        return results[key]

    return cast(Draw, remembered)


def _time_allowed(table: Table, chat: ChatState) -> float:
    """0 if no time is to be shown."""
    if not (table.waits_on_a_person and (wait := waits.of(table))):
        return 0
    if chat.turn.is_unreached:
        return wait.patience
    return wait.seconds if table.options.clock or chat.turn.warned_at is not None else 0
