"""Applies game events to the chat state: which messages are sent again, and so make a sound."""

from lama_bot.chats import calling
from lama_bot.chats.state import ChatState, LobbyNews, PlanChange, TurnNotes
from lama_bot.tables.events import MOVES, Events, Happening, Milestone, SeatEvent
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.room import Ending, Phase, Room
from lama_bot.tables.seats import Presence, Seat

# Repost a table after this long: in privacy mode the bot cannot see if newer messages hide it.
BURIED_SECONDS = 60


def follow(room: Room, chat: ChatState, events: Events, now: float) -> None:
    table = room if isinstance(room, Table) else None
    for event in events:
        match event:
            case Milestone.DEALT:
                chat.repost(now)
                _send_hands_anew(chat, room.players, now)
            case Milestone.ROUND_BEGAN:
                chat.reposted_at = now  # Each round has a new message anyway.
            case Milestone.TURN_BEGAN if table:
                _on_turn(table, chat, now)
            case Milestone.ROUND_ENDED:
                chat.set_muted(False)  # After each round, try again to write to a muted group.
            case Milestone.PAUSED:
                calling.call_those_due(room, chat, now)
            case Milestone.CLOSED:
                _on_closed(room, chat, now)
                if table:
                    _on_game_over(table, chat, now)
            case SeatEvent() if table:
                _on_seat_event(table, chat, event.what, room.seats[event.seat], now)


def announce(lobby: Room, chat: ChatState, seat: Seat, now: float, has_joined: bool) -> None:
    """Tell the lobby's leader that somebody has come, or will not play."""
    if lobby.is_open and seat.user != lobby.leader:
        chat.lobby_news = LobbyNews(seat=seat.model_copy(), has_joined=has_joined)
        chat.send_anew(lobby.leader, now)


def announce_change(lobby: Lobby, chat: ChatState, change: PlanChange, by: int, now: float) -> None:
    """Tell the people who have joined, with a sound."""
    change.number = chat.plan_change.number + 1 if chat.plan_change else 1
    change.told = [seat.user for seat in lobby.players if seat.user and seat.user != by]
    chat.plan_change, chat.lobby_news = change, None
    for user in change.told:
        chat.send_anew(user, now, even_on_page=True)


def _on_turn(table: Table, chat: ChatState, now: float) -> None:
    chat.turn = TurnNotes()
    may_be_buried = now - chat.reposted_at >= BURIED_SECONDS
    if may_be_buried and not all(chat.is_on_page(seat.user) for seat in table.players):
        chat.repost(now)
    if table.waits_on_a_person:
        _retell_in_words(chat, [table.on_turn], now)
        calling.call_those_due(table, chat, now)


def _on_seat_event(table: Table, chat: ChatState, what: Happening, seat: Seat, now: float) -> None:
    contact = chat.contact(seat.user)
    if what in (*MOVES, Happening.AUTO_PLAYED):
        contact.moved_at = now
    if what not in (Happening.MOVED, Happening.AUTO_PLAYED, Happening.STOOD_IN):
        _retell_in_words(chat, [seat], now)
    if what in (Happening.MOVED, Happening.CAME_BACK):
        contact.touched_at = now
    if what is Happening.MOVED:
        contact.newcomer = False
    if what is Happening.TIMED_OUT:
        contact.in_group = False  # The player missed the turn there, so prefer their hand.
        if table.phase in (Phase.PLAYING, Phase.PAUSED):
            chat.repost(now)  # Newer messages may have hidden the table from the player.
    if seat.user and what in (Happening.TIMED_OUT, Happening.REPLACED, Happening.REMOVED):
        has_a_stand_in = seat.presence is not Presence.HERE
        if has_a_stand_in or chat.is_on_page(seat.user):  # Nobody may be at that page.
            chat.tell_in_chat(seat.user, now)


def _on_closed(room: Room, chat: ChatState, now: float) -> None:
    if room.ending is Ending.REMOVED:  # The bot cannot write to the group, so tell each player.
        chat.set_muted(True)
    if room.ending is not Ending.FINISHED:  # A finished game's result is a new message anyway.
        _send_hands_anew(chat, room.players, now)
    for seat in room.seats:
        chat.contact(seat.user).saw_the_end = chat.is_on_page(seat.user)


def _on_game_over(table: Table, chat: ChatState, now: float) -> None:
    _retell_in_words(chat, table.seats, now)
    for seat in table.players:
        chat.contact(seat.user).gets_result = table.ending is Ending.FINISHED and not table.solo


def _send_hands_anew(chat: ChatState, seats: list[Seat], now: float) -> None:
    for seat in seats:
        chat.send_anew(seat.user, now)


def _retell_in_words(chat: ChatState, seats: list[Seat], now: float) -> None:
    """Send words-only players a new message, since their messages are never edited."""
    for seat in seats:
        if chat.contact(seat.user).words_only:
            chat.send_anew(seat.user, now)
