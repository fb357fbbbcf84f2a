"""Which messages a table or a lobby should have, and what each should show."""

from functools import partial

from lama_bot.chats.alarms import waits_at_score_sheet
from lama_bot.chats.messages import Screen, Shown
from lama_bot.chats.only_moves import Setup
from lama_bot.chats.state import GROUP, ChatState, Contact, Place, RoomDocument
from lama_bot.chats.table_view import TableView
from lama_bot.screens.buttons import Links
from lama_bot.screens.play import board, scores, words
from lama_bot.screens.play.hand import hand
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Ending, Phase
from lama_bot.tables.seats import Presence
from lama_bot.workers.delivery.club_layout import of_championship, of_lobby, of_scoreboard
from lama_bot.workers.delivery.question_layout import of_left_out, of_questions
from lama_bot.workers.delivery.ringing import mention_of
from lama_bot.workers.delivery.waiting import Urgency
from lama_bot.workers.delivery.wanted import (
    Layout,
    Wanted,
    hand_name,
    is_left_alone,
    round_name,
    to_group,
)

RESULT = "result"
TABLE = "table"  # The one message of a table that is on a scoreboard.


def layout(
    document: RoomDocument, shown: Shown, links: Links, setup: Setup | None = None
) -> Layout:
    room, chat = document.room, document.chat
    match room:
        case Table():
            own = _TableLayout(room, chat, shown, links, setup).messages()
        case Lobby():
            own = of_lobby(room, chat, shown, links)
        case Championship():
            own = of_championship(room, chat, links)
        case _:
            own = of_scoreboard(room, chat, links)
    return own | of_questions(room, chat, shown) | of_left_out(room, chat)


def turn_message(table: Table, chat: ChatState) -> str | None:
    """The name of the message where the person on turn will see that it is their turn."""
    if not table.waits_on_a_person:
        return None
    user = table.on_turn.user
    has_only_the_group = chat.shown_in_group and not chat.contact(user).reachable
    is_in_group = chat.follows_in_group(user) or has_only_the_group
    return _board(chat, table.game.round) if is_in_group else hand_name(user)


class _TableLayout:
    def __init__(
        self, table: Table, chat: ChatState, shown: Shown, links: Links, setup: Setup | None
    ) -> None:
        self._table, self._chat, self._shown, self._links = table, chat, shown, links
        self._view = TableView(table, chat, setup)
        self._is_watched = any(chat.follows_in_group(seat.user) for seat in table.players)

    def messages(self) -> Layout:
        messages, table = self._hands(), self._table
        if place := self._chat.place:
            boards = (
                self._board_beside_a_scoreboard(place)
                if self._chat.scoreboard
                else self._rounds(place)
            )
            in_group = boards | self._mentions(place)
            # A championship's own message has the winners, which is enough beside private results.
            if not table.is_open and (not table.heat or board.without_private_chat(self._view)):
                in_group[RESULT] = self._result(place)
            messages |= dict.fromkeys(in_group) if place.muted else in_group
        return messages | (self._private_results() if table.ending is Ending.FINISHED else {})

    def _result(self, place: Place) -> Wanted:
        view = self._view
        if view.ending is Ending.FINISHED:
            return to_group(place, scores.result(view), final=True, chart=scores.races(view))
        return to_group(place, scores.closed(view), final=True)

    def _hands(self) -> Layout:
        table, chat = self._table, self._chat
        messages: Layout = {}
        for index, seat in enumerate(table.seats):
            contact, name = chat.contact(seat.user), hand_name(seat.user)
            in_words = contact.words_only
            if not seat.user or contact.group_only or self._gets_result(contact):
                continue
            resends, posted = chat.resends.get(seat.user, 0), self._shown.messages.get(name)
            is_never_edited = in_words and posted and posted.resends == resends
            is_paused = is_left_alone(chat, self._shown, seat.user)
            if not contact.reachable or is_never_edited or is_paused:
                messages[name] = None
                continue
            draw = words.hand_in_words if in_words else hand
            screen, urgency = (
                draw(self._view, table.view(index), self._links),
                self._urgency_of_hand(index),
            )
            # The deal asks for every hand to be sent, which counts as a resend. Somebody with none
            # was on the card table at the deal, so their first hand in the chat needs no sound.
            is_silent = bool(self._links.page) and not resends and table.is_open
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
            is_awaited = chat.contact(user).called_for or not chat.follows_in_group(user)
            # Many nights can fall due at once, and must not slow the games that are under way.
            gives_way = chat.is_from_a_night and not table.game.sheets
            return (Urgency.CALL if gives_way else Urgency.TURN) if is_awaited else Urgency.MOVED
        if chat.contact(user).called_for:
            return Urgency.CALL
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
            name = round_name(ended.round)
            # If a group is several rounds behind, skip the older rounds that it never saw.
            if name not in shown.done and (name in shown.messages or ended is sheets[-1]):
                urgency = Urgency.AWAITED if self._is_watched else Urgency.TABLE
                sheet = scores.sheet(self._view, ended)
                messages[name] = to_group(place, sheet, urgency, final=True, silent=True)
        if table.is_open and table.phase is not Phase.BREAK:
            name = round_name(len(sheets) + 1)
            draw = board.on_pages if self._chat.is_played_on_pages(table) else board.board
            messages[name] = self._board(place, name, draw(self._view, self._links))
        return messages

    def _board_beside_a_scoreboard(self, place: Place) -> Layout:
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
        is_silent = not board.told_of_the_deal(self._view)
        return to_group(place, screen, urgency, resends=resends, silent=is_silent)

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
        messages: Layout = {}
        for index, seat in enumerate(table.seats if table.is_open else ()):
            contact = view.contacts[index]
            if not seat.user or contact.reachable:
                continue
            if chat.is_on_page(seat.user) and not contact.called_for:
                continue
            name, resends = mention_of(table, chat, seat.user)
            if seat.presence is Presence.AWAY or seat.user in table.removed:
                urgency = Urgency.CALL if contact.called_for else Urgency.AWAITED
                screen = board.call_back(view, index)
                messages[name] = to_group(place, screen, urgency, resends=resends)
            elif contact.called_for:
                screen = board.call(view)
                messages[name] = to_group(place, screen, Urgency.TURN, resends=resends)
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


def _board(chat: ChatState, round: int) -> str:
    return TABLE if chat.scoreboard else round_name(round)
