"""Which messages a table or a lobby should have, and what each should show."""

from typing import NamedTuple

from lama_bot.locales import Voice
from lama_bot.outside import Chart
from lama_bot.screens.lobby.lobby import invited, lobby_page, seated
from lama_bot.screens.plain import plain
from lama_bot.screens.play import board, scores, words
from lama_bot.screens.play.hand import hand
from lama_bot.screens.screen import Screen
from lama_bot.store.delivery import Posted, Shown
from lama_bot.tables.lobby.lobby import Lobby
from lama_bot.tables.phases import Ending, Phase
from lama_bot.tables.place import Place
from lama_bot.tables.play.public import PublicTable
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import GROUP, Room
from lama_bot.tables.seats import Presence, Seat
from lama_bot.workers.delivery.waiting import Urgency

RESULT = "result"


class Wanted(NamedTuple):
    chat: int
    topic: int | None
    screen: Screen
    urgency: Urgency = Urgency.AWAITED
    resends: int | None = None  # A message that has met fewer is replaced. None: any will do.
    final: bool = False  # Once shown, it never changes again.
    chart: Chart | None = None  # To draw, and send with the screen as its caption.
    silent: bool = False  # It comes with no sound.


# By the message's name. None leaves a message as it is; one that is not listed is deleted.
Layout = dict[str, Wanted | None]


def layout(room: Room, shown: Shown, bot: str) -> Layout:
    if isinstance(room, Lobby):
        return _of_lobby(room, bot)
    assert isinstance(room, Table)
    return _of_table(room, shown, bot)


def turn_message(table: Table) -> str | None:
    """The message where the person on turn will see that it is their turn."""
    if not table.waits_on_a_person:
        return None
    seat = table.on_turn
    is_in_the_group = table.is_watched_by(seat) or (table.shown_in_group and not seat.reachable)
    return _round(table.game.round) if is_in_the_group else _hand(seat.user)


def _of_lobby(lobby: Lobby, bot: str) -> Layout:
    """Its messages have the names of the first round's and the hands, which replace them."""
    messages: Layout = {}
    is_urgent = not (lobby.is_open and lobby.place)  # Nothing else shows it, or will.
    urgency = Urgency.TURN if is_urgent else Urgency.REST
    for guest in lobby.invited:
        wanted = Wanted(guest.user, None, _as_wished(guest, invited(lobby, guest)), urgency)
        messages[_hand(guest.user)] = wanted if guest.reachable else None
    for seat in lobby.seats:
        if seat.user and not seat.group_only:
            resends = lobby.resends.get(seat.user, 0)
            screen = _as_wished(seat, seated(lobby, seat, bot))
            wanted = Wanted(seat.user, None, screen, urgency, resends)
            messages[_hand(seat.user)] = wanted if seat.reachable else None
    if place := lobby.place:
        resends = lobby.resends.get(GROUP, 0)
        wanted = Wanted(place.chat, place.topic, lobby_page(lobby), resends=resends)
        wanted = wanted._replace(silent=resends > 0)  # Only its opening is news.
        messages[_round(1)] = None if place.muted else wanted
    return messages


def _of_table(table: Table, shown: Shown, bot: str) -> Layout:
    public = table.public()
    messages = _hands(table, public, shown)
    if place := table.place:
        in_group = _rounds(table, place, public, shown, bot) | _calls(table, place, public)
        messages |= dict.fromkeys(in_group) if place.muted else in_group
    if table.ending is Ending.FINISHED:
        messages |= _results(table, public)
    return messages


def _hands(table: Table, public: PublicTable, shown: Shown) -> Layout:
    messages: Layout = {}
    for index, seat in enumerate(table.seats):
        is_in_the_result = seat.words_only and table.ending is Ending.FINISHED and seat.is_playing
        if not seat.user or seat.group_only or is_in_the_result:
            continue
        name, resends = _hand(seat.user), table.resends.get(seat.user, 0)
        posted = shown.messages.get(name)
        if not seat.reachable or (seat.words_only and posted and posted.resends == resends):
            messages[name] = None
            continue
        screen = (words.hand_in_words if seat.words_only else hand)(public, table.view(index))
        urgency = _urgency_of_hand(table, index)
        messages[name] = Wanted(seat.user, table.thread, screen, urgency, resends)
    return messages


def _urgency_of_hand(table: Table, index: int) -> Urgency:
    seat = table.seats[index]
    if not table.is_open or table.waits_at_a_sheet:  # No turn will come.
        return Urgency.TURN
    if table.waits_on_a_person and seat is table.on_turn:
        is_called = table.turn.reminded or not table.is_watched_by(seat)
        return Urgency.TURN if is_called else Urgency.MOVED
    acted_last = bool(table.log) and table.log[-1].seat == index
    return Urgency.MOVED if acted_last and not seat.in_group else Urgency.REST


def _rounds(table: Table, place: Place, public: PublicTable, shown: Shown, bot: str) -> Layout:
    """One message a round, which becomes its score sheet."""
    messages: Layout = {}
    sheets = table.game.sheets
    for ended in sheets:
        name = _round(ended.round)
        # A group that has fallen whole rounds behind is spared those that it never saw.
        if name not in shown.done and (name in shown.messages or ended is sheets[-1]):
            screen = scores.sheet(public, ended)
            urgency = Urgency.AWAITED if _is_watched(table) else Urgency.TABLE
            messages[name] = Wanted(
                place.chat, place.topic, screen, urgency, final=True, silent=True
            )
    if table.phase is not Phase.BREAK and table.ending is not Ending.FINISHED:
        name, resends = _round(len(sheets) + 1), table.resends.get(GROUP, 0)
        screen = board.board(public, bot) if table.is_open else scores.closed(public)
        urgency = _urgency_in_group(table, name, shown.messages.get(name))
        messages[name] = Wanted(place.chat, place.topic, screen, urgency, resends, silent=True)
    return messages


def _urgency_in_group(table: Table, name: str, posted: Posted | None) -> Urgency:
    """Tables share their group's budget. One that nobody plays from gets little but new posts."""
    if name == turn_message(table):
        return Urgency.TURN
    is_new = not posted or posted.resends != table.resends.get(GROUP, 0)
    if is_new and not table.game.history:  # Whoever plays here sees their cards only through it.
        return Urgency.TURN if _is_watched(table) else Urgency.AWAITED
    if _is_watched(table) or not table.is_open:
        return Urgency.AWAITED
    return Urgency.TABLE if is_new or table.number is None else Urgency.REST


def _is_watched(table: Table) -> bool:
    return any(table.is_watched_by(seat) for seat in table.players)


def _calls(table: Table, place: Place, public: PublicTable) -> Layout:
    """Whoever has no private chat is mentioned, in a message that goes once it is answered."""
    messages: Layout = {}
    if not table.is_open:
        return messages
    for index, seat in enumerate(table.seats):
        if seat.presence is Presence.AWAY and not seat.reachable:
            screen = board.call_back(public, index)
            messages[f"away:{index}"] = Wanted(place.chat, place.topic, screen)
    if table.waits_on_a_person and table.turn.reminded and not table.on_turn.reachable:
        screen, resends = board.call(public), int(public.warned)
        call = Wanted(place.chat, place.topic, screen, Urgency.TURN, resends)
        messages[f"call:{table.turn.number}"] = call
    return messages


def _results(table: Table, public: PublicTable) -> Layout:
    messages: Layout = {}
    chart = scores.races(public)
    for index, seat in enumerate(table.seats):
        if seat.user and seat.reachable and (seat.gets_result or table.solo):
            screen = scores.result(public, index)
            wanted = Wanted(seat.user, table.thread, screen, chart=chart)
            if seat.words_only:
                screen = words.result_in_words(public, table.view(index))
                wanted = wanted._replace(screen=screen, chart=None)
            messages[RESULT if table.solo else f"{RESULT}:{index}"] = wanted
    if place := table.place:
        wanted = Wanted(place.chat, place.topic, scores.result(public), final=True, chart=chart)
        messages[RESULT] = None if place.muted else wanted
    return messages


def _as_wished(seat: Seat, screen: Screen) -> Screen:
    return plain(Voice(seat.language), screen) if seat.words_only else screen


def _hand(user: int | None) -> str:
    return f"hand:{user}"


def _round(number: int) -> str:
    return f"round:{number}"
