"""What one person's card table shows of a room."""

from dataclasses import dataclass
from typing import NamedTuple

from lama_bot.chats.only_moves import Setup
from lama_bot.chats.state import ChatState, RoomDocument
from lama_bot.chats.table_view import TableView
from lama_bot.locales import Voice
from lama_bot.offers.offers import Offer, depend_on_the_turn
from lama_bot.offers.surfaces import Surface, offers_on
from lama_bot.screens.buttons import Links
from lama_bot.screens.page import championship, lobby, questions, records, table
from lama_bot.screens.page.parts import Json, as_text
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Ending
from lama_bot.tables.scene import Asker


class Reader(NamedTuple):
    say: Voice
    asker: Asker
    moves_seen: int | None = None  # None if the page has just opened.
    is_invited_again: bool = False  # To a rematch.


@dataclass(slots=True)
class Kept:
    """What one page need not draw again, while only moves follow and its reader stays the same."""

    setup: Setup | None = None
    controls: Json | None = None
    off_turn: Json | None = None  # Their own part, which holds until their next turn.


class _LatestTable:
    """A table's pages are drawn in a row from one saved table, so they share most of the work."""

    def __init__(self) -> None:
        self._table: Table | None = None
        self._view: TableView | None = None
        self._by_language: dict[str, table.Shared] = {}

    def shared(
        self, saved: Table, chat: ChatState, setup: Setup | None, say: Voice
    ) -> table.Shared:
        if saved is not self._table or not self._view:
            self._table, self._by_language = saved, {}
            self._view = TableView(saved, chat, setup)
        if say.language not in self._by_language:
            self._by_language[say.language] = table.Shared(say, self._view)
        return self._by_language[say.language]


_LATEST = _LatestTable()


def draw(
    document: RoomDocument,
    parent: RoomDocument | None,
    reader: Reader,
    links: Links,
    now: float,
    kept: Kept,
) -> Json:
    """`parent` is the championship that the room is a table of. `kept` is brought up to date."""
    room, chat, say, user = document.room, document.chat, reader.say, reader.asker.user
    if isinstance(room, Table):
        shared = _LATEST.shared(room, chat, kept.setup, say)
        screen = shared.state(reader.moves_seen, now)
        screen |= _personal(room, shared.table, reader, screen["moves"], kept)
        screen |= kept.controls or _controls(document, parent, shared.table, reader, links, kept)
    else:
        screen = _without_cards(document, parent, reader, links)
    if left_out := chat.left_out.get(user):
        screen["tip" if isinstance(room, Table) else "intro"] = say(f"left-out-{left_out.why}")
    for one in (parent, document):
        if one and one.chat.questions:
            screen |= questions.of_room(say, one, user, now)
    return screen


def _personal(
    room: Table, public: TableView, reader: Reader, new_moves: list[Json], kept: Kept
) -> Json:
    is_waiting = room.is_in_a_round and room.on_turn.user != reader.asker.user
    may_keep = is_waiting and not public.is_unreached
    if (own := kept.off_turn) and may_keep and len(new_moves) <= 1:  # So their turn has not come.
        return own
    own = table.personal(public, _at(room, reader))
    kept.off_turn = own if may_keep else None
    return own


def _controls(
    document: RoomDocument,
    parent: RoomDocument | None,
    public: TableView,
    reader: Reader,
    links: Links,
    kept: Kept,
) -> Json:
    room, offers = document.room, _offers(document, parent, reader)
    assert isinstance(room, Table)
    controls = table.controls(public, _at(room, reader), offers, links)
    _add_ranking(controls, document, reader.say)
    if room.is_in_a_round and not depend_on_the_turn(room, [room.seat_of(reader.asker.user)]):
        kept.controls = {name: as_text(part) for name, part in controls.items()}
    return controls


def _without_cards(
    document: RoomDocument, parent: RoomDocument | None, reader: Reader, links: Links
) -> Json:
    room, chat, say, user = document.room, document.chat, reader.say, reader.asker.user
    offers = _offers(document, parent, reader)
    if isinstance(room, Lobby):
        screen = lobby.lobby(say, room, chat, user, offers, links)
    else:
        assert isinstance(room, Championship)
        screen = championship.championship(say, room, chat.place, user, offers)
    _add_ranking(screen, document, say)
    return screen


def _at(room: Table, reader: Reader) -> table.Reader:
    user = reader.asker.user
    view = room.view(room.index_of(user)) if room.seat_of(user) else None
    return table.Reader(reader.say, view, reader.is_invited_again)


def _offers(document: RoomDocument, parent: RoomDocument | None, reader: Reader) -> list[Offer]:
    scene = document.scene
    if parent and parent.room.is_open:
        scene = scene._replace(championship=parent.scene.championship)
    return offers_on(Surface.PAGE, scene, reader.asker)


def _add_ranking(screen: Json, document: RoomDocument, say: Voice) -> None:
    if document.chat.place and document.room.ending is not Ending.REMOVED and "menu" in screen:
        screen["menu"].append(records.ranking_button(say, document.id))
