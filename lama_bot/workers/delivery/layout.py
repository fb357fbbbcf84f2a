"""Which messages a table or a lobby should have, and what each should show."""

from functools import partial
from typing import Any, NamedTuple

from lama_bot.chats.alarms import waits_at_score_sheet
from lama_bot.chats.messages import Screen, Shown
from lama_bot.chats.state import GROUP, ChatState, Contact, Place, RoomDocument, TableView
from lama_bot.locales import Voice
from lama_bot.screens.buttons import Links
from lama_bot.screens.lobby.lobby import call_to_rematch, invited, lobby_page, options_of, seated
from lama_bot.screens.plain import plain
from lama_bot.screens.play import board, scores, words
from lama_bot.screens.play.hand import hand
from lama_bot.screens.play.scoreboard import scoreboard
from lama_bot.screens.play.scores import Races
from lama_bot.tables.history.review import Curve
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Ending, Phase, Presence
from lama_bot.tables.scoreboard import Scoreboard
from lama_bot.workers.delivery.waiting import Urgency

RESULT = "result"
TABLE = "table"  # The one message of a table that is on a scoreboard.


class Wanted(NamedTuple):
    chat: int
    topic: int | None
    screen: Screen
    urgency: Urgency = Urgency.AWAITED
    resends: int | None = None  # The message is sent anew when this count changes. None: never.
    final: bool = False  # Once shown, it never changes again.
    chart: Races | Curve | None = None  # Sent as a picture, with the screen as its caption.
    silent: bool = False  # It comes with no sound.
    quotes: int | None = None  # The id of the message that it replies to.


# By the message's name. None leaves a message as it is; an unlisted message is deleted.
Layout = dict[str, Wanted | None]


def layout(document: RoomDocument, shown: Shown, links: Links) -> Layout:
    room, chat = document.room, document.chat
    if isinstance(room, Lobby):
        return _of_lobby(room, chat, shown, links)
    if isinstance(room, Scoreboard):
        return _of_scoreboard(room, chat, links)
    return _TableLayout(room, chat, shown, links).messages()


def turn_message(table: Table, chat: ChatState) -> str | None:
    """The name of the message where the person on turn will see that it is their turn."""
    if not table.waits_on_a_person:
        return None
    user = table.on_turn.user
    has_only_the_group = chat.shown_in_group and not chat.contact(user).reachable
    is_in_group = chat.follows_in_group(user) or has_only_the_group
    return _board(chat, table.game.round) if is_in_group else _hand(user)


def _of_lobby(lobby: Lobby, chat: ChatState, shown: Shown, links: Links) -> Layout:
    """A lobby's messages are named like round 1 and the hands, which later replace them."""
    messages: Layout = {}
    is_urgent = not (lobby.is_open and chat.place)  # No group shows it, or it has closed.
    urgency = Urgency.TURN if is_urgent else Urgency.REST
    for seat in (*lobby.invited, *lobby.seats):
        contact, is_seated = chat.contact(seat.user), seat in lobby.seats
        if not seat.user or (is_seated and contact.group_only):
            continue
        if _is_left_alone(chat, shown, seat.user):
            messages[_hand(seat.user)] = None
            continue
        screen = seated(lobby, chat, seat, links) if is_seated else invited(lobby, chat, seat)
        if contact.words_only:
            screen = plain(Voice(contact.language), screen)
        resends = chat.resends.get(seat.user, 0) if is_seated else None
        wanted = Wanted(seat.user, chat.thread_of(seat.user), screen, urgency, resends)
        messages[_hand(seat.user)] = wanted if contact.reachable else None
        if lobby.is_open and (page := options_of(lobby, chat, seat.user)):
            page = plain(Voice(contact.language), page) if contact.words_only else page
            messages[f"options:{seat.user}"] = wanted._replace(screen=page, resends=None)
    return messages | (_lobby_in_group(lobby, chat, chat.place, links) if chat.place else {})


def _lobby_in_group(lobby: Lobby, chat: ChatState, place: Place, links: Links) -> Layout:
    resends, page = chat.resends.get(GROUP, 0), lobby_page(lobby, chat, links)
    # Only the first send makes a sound.
    messages: Layout = {_round(1): _in_group(place, page, resends=resends, silent=resends > 0)}
    if lobby.is_open and (options := options_of(lobby, chat, GROUP)):
        messages["options"] = _in_group(place, options, silent=True)
    if unreachable := [seat for seat in lobby.invited if not chat.contact(seat.user).reachable]:
        messages["call"] = _in_group(place, call_to_rematch(lobby, unreachable))
    return dict.fromkeys(messages) if place.muted else messages


def _of_scoreboard(board: Scoreboard, chat: ChatState, links: Links) -> Layout:
    assert chat.place
    screen, resends = scoreboard(board, chat.place, links), chat.resends.get(GROUP, 0)
    wanted = _in_group(chat.place, screen, resends=resends, silent=True)
    return {"scoreboard": None if chat.place.muted else wanted}


def _in_group(
    place: Place, screen: Screen, urgency: Urgency = Urgency.AWAITED, **how: Any
) -> Wanted:
    return Wanted(place.chat, place.topic, screen, urgency, quotes=place.anchor, **how)


class _TableLayout:
    def __init__(self, table: Table, chat: ChatState, shown: Shown, links: Links) -> None:
        self._table, self._chat, self._shown, self._links = table, chat, shown, links
        self._view = TableView(table, chat)
        self._is_watched = any(chat.follows_in_group(seat.user) for seat in table.players)

    def messages(self) -> Layout:
        messages, table = self._hands(), self._table
        if place := self._chat.place:
            boards = self._one_message(place) if self._chat.scoreboard else self._rounds(place)
            in_group = boards | self._mentions(place)
            if table.ending is Ending.FINISHED:
                result, chart = scores.result(self._view), scores.races(self._view)
                in_group[RESULT] = _in_group(place, result, final=True, chart=chart)
            elif not table.is_open:
                in_group[RESULT] = _in_group(place, scores.closed(self._view), final=True)
            messages |= dict.fromkeys(in_group) if place.muted else in_group
        return messages | (self._private_results() if table.ending is Ending.FINISHED else {})

    def _hands(self) -> Layout:
        table, chat = self._table, self._chat
        messages: Layout = {}
        for index, seat in enumerate(table.seats):
            contact, name = chat.contact(seat.user), _hand(seat.user)
            in_words = contact.words_only
            if not seat.user or contact.group_only or self._gets_result(contact):
                continue
            resends, posted = chat.resends.get(seat.user, 0), self._shown.messages.get(name)
            is_never_edited = in_words and posted and posted.resends == resends
            is_paused = _is_left_alone(chat, self._shown, seat.user)
            if not contact.reachable or is_never_edited or is_paused:
                messages[name] = None
                continue
            draw = words.hand_in_words if in_words else hand
            screen, urgency = (
                draw(self._view, table.view(index), self._links),
                self._urgency_of_hand(index),
            )
            # The deal asks for a sound. No request means that they were on a page then.
            is_silent = bool(self._links.page) and not resends and urgency is not Urgency.TURN
            wanted = Wanted(
                seat.user, chat.thread_of(seat.user), screen, urgency, resends, silent=is_silent
            )
            messages[name] = wanted
        return messages

    def _urgency_of_hand(self, index: int) -> Urgency:
        table, chat, user = self._table, self._chat, self._table.seats[index].user
        if chat.contact(user).saw_the_end:
            return Urgency.REST
        if not table.is_open or waits_at_score_sheet(table, chat):  # No turn will come.
            return Urgency.TURN
        if table.waits_on_a_person and index == table.game.turn:
            is_called = chat.turn.reminded or not chat.follows_in_group(user)
            return Urgency.TURN if is_called else Urgency.MOVED
        acted_last = bool(table.log) and table.log[-1].seat == index
        return Urgency.MOVED if acted_last and not chat.contact(user).in_group else Urgency.REST

    def _gets_result(self, contact: Contact) -> bool:
        """Whether the result takes the place of this person's hand."""
        wants_it = (contact.gets_result or self._table.solo) and not contact.saw_the_end
        return self._table.ending is Ending.FINISHED and wants_it

    def _rounds(self, place: Place) -> Layout:
        """One message a round, which becomes its score sheet. The result has the last sheet."""
        table, shown, sheets = self._table, self._shown, self._table.game.sheets
        messages: Layout = {}
        for ended in sheets[:-1] if table.ending is Ending.FINISHED else sheets:
            name = _round(ended.round)
            # If a group is several rounds behind, skip the older rounds that it never saw.
            if name not in shown.done and (name in shown.messages or ended is sheets[-1]):
                urgency = Urgency.AWAITED if self._is_watched else Urgency.TABLE
                sheet = scores.sheet(self._view, ended)
                messages[name] = _in_group(place, sheet, urgency, final=True, silent=True)
        if table.is_open and table.phase is not Phase.BREAK:
            name = _round(len(sheets) + 1)
            messages[name] = self._board(place, name, board.board(self._view, self._links))
        return messages

    def _one_message(self, place: Place) -> Layout:
        """Beside a scoreboard, a table has a message only while somebody plays it in the group."""
        table, view = self._table, self._view
        if not (table.is_open and view.has_keypad):
            return {}
        if table.phase is Phase.BREAK:
            return {TABLE: self._board(place, TABLE, scores.sheet(view, table.game.sheets[-1]))}
        return {TABLE: self._board(place, TABLE, board.board(view, self._links))}

    def _board(self, place: Place, name: str, screen: Screen) -> Wanted:
        resends = self._chat.resends.get(GROUP, 0)
        urgency = self._urgency_in_group(name, resends)
        return _in_group(place, screen, urgency, resends=resends, silent=True)

    def _urgency_in_group(self, name: str, resends: int) -> Urgency:
        """Tables share their group's budget. A table that is played in the group goes first."""
        table, posted = self._table, self._shown.messages.get(name)
        is_on_page = self._chat.is_on_page(table.on_turn.user)
        if name == turn_message(table, self._chat) and not is_on_page:
            return Urgency.TURN
        is_new = not posted or posted.resends != resends
        if is_new and not table.game.history:  # Group players need it to see their cards.
            return Urgency.TURN if self._is_watched else Urgency.AWAITED
        if self._is_watched:
            return Urgency.AWAITED
        return Urgency.TABLE if is_new or table.number is None else Urgency.REST

    def _mentions(self, place: Place) -> Layout:
        """Mention people who have no private chat. The message is deleted once they respond."""
        table, chat, view = self._table, self._chat, self._view
        in_group = partial(_in_group, place)
        messages: Layout = {}
        for index, seat in enumerate(table.seats if table.is_open else ()):
            if view.contacts[index].reachable or chat.is_on_page(seat.user):
                continue
            if seat.presence is Presence.AWAY:
                messages[f"away:{index}"] = in_group(board.call_back(view, index))
            elif table.waits_on_a_person and seat is table.on_turn and chat.turn.reminded:
                call = in_group(board.call(view), Urgency.TURN, resends=int(view.warned))
                messages[f"call:{table.turn}"] = call
        return messages

    def _private_results(self) -> Layout:
        table, view = self._table, self._view
        messages: Layout = {}
        for index, (seat, contact) in enumerate(zip(table.seats, view.contacts, strict=True)):
            if seat.user and contact.reachable and self._gets_result(contact):
                in_private = partial(
                    Wanted, seat.user, self._chat.thread_of(seat.user), urgency=Urgency.TURN
                )
                if contact.words_only:
                    wanted = in_private(words.result_in_words(view, table.view(index), self._links))
                else:
                    wanted = in_private(
                        scores.result(view, index, self._links), chart=scores.races(view)
                    )
                messages[RESULT if table.solo else f"{RESULT}:{index}"] = wanted
        return messages


def _is_left_alone(chat: ChatState, shown: Shown, user: int) -> bool:
    """Whether this person's private message is neither sent nor edited, because of a page."""
    is_too_late = chat.contact(user).saw_the_end and _hand(user) not in shown.messages
    return chat.is_on_page(user) or is_too_late


def _hand(user: int | None) -> str:
    return f"hand:{user}"


def _board(chat: ChatState, round: int) -> str:
    return TABLE if chat.scoreboard else _round(round)


def _round(number: int) -> str:
    return f"round:{number}"
