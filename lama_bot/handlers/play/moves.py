"""A player's turn: moving, looking at one's cards, and asking for a hint."""

import engine
from engine import Move, View
from lama_bot.chats.messages import Answer, Explained
from lama_bot.chats.state import ChatState, confirms
from lama_bot.chats.table_view import TableView
from lama_bot.handlers.context import Context
from lama_bot.handlers.play import finding
from lama_bot.handlers.updates import Origin
from lama_bot.offers.actions import Hint, MyCards, NextRound, Play, SetAutoPlay
from lama_bot.screens import answers
from lama_bot.screens.play import advice
from lama_bot.service import games
from lama_bot.tables import checks
from lama_bot.tables.history.record import record_of
from lama_bot.tables.play import turns
from lama_bot.tables.play.table import Table, require_table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room

ECHO_SECONDS = 1
LATE_TAP_SECONDS = 3


async def on_move(context: Context, room: Room, tap: Play) -> Answer:
    """Make the tapped move, or tell the player why not and how things stand."""
    user = context.user.id
    if not room.seat_of(user) and (own := await finding.own_table_beside(context, room)):
        raise Explained(Why.OTHER_TABLE, _my_cards(context, own))
    table = _own_table(context, room)
    before, seat = table.game, table.index_of(user)
    chat, now, in_group = context.tx.chat_state(table), context.tx.now, context.in_group
    try:
        turn = check(table, chat, context.origin, tap, now)
    except Refusal as refusal:
        explained = Explained(refusal.why, _how_things_stand(context, table, table.view(seat), tap))
        if context.on_page or not chat.is_on_page(user):
            raise explained from None
        # Their hand is old because their page is open. Save that they are back in the chat.
        chat.note_where(user, on_page=False)
        return answers.refused(context.say, explained, context.bot)
    # The group's Fold button cannot show the penalty points, so it needs a second tap.
    if tap.move is Move.FOLD and in_group and not confirms(chat.turn.fold_asked_at, now):
        chat.turn.fold_asked_at = chat.turn.fold_asked_at or now
        return answers.fold_price(context.say, TableView(table, chat), table.view(seat))
    contact = chat.contact(user)
    contact.in_group = contact.has_keypad = in_group
    chat.note_where(user, context.on_page)
    if not context.on_page:
        contact.last_update = context.origin.update
    if context.in_private:
        contact.play_in_private()
    games.move(context.tx, user, table, turn, tap.move)
    context.has_moved = True
    if context.on_page:  # The page shows the move itself.
        return Answer()
    made = table.game.history[len(before.history)]
    is_same_round = len(table.game.sheets) == len(before.sheets)
    after = table.view(seat) if in_group and is_same_round else None
    return answers.moved(context.say, made, before.hands[seat], after)


async def on_cards(context: Context, room: Room, _: MyCards) -> Answer:
    table, view = _own_view(context, await finding.own_table_beside(context, room) or room)
    contact = context.tx.chat_state(table).contact(context.user.id)
    contact.has_keypad |= context.in_group
    if view.seat == table.game.turn and abs(context.tx.now - contact.moved_at) < LATE_TAP_SECONDS:
        contact.moved_at = 0  # The player now sees it is their turn, so the next tap is deliberate.
    return _my_cards(context, table)


def _my_cards(context: Context, table: Table) -> Answer:
    view = table.view(table.index_of(context.user.id))
    return answers.my_cards(context.say, TableView(table, context.tx.chat_state(table)), view)


async def on_next_round(context: Context, room: Room, tap: NextRound) -> Answer:
    room.require_seat(context.user.id)
    games.next_round(context.tx, context.actor, room, tap.round)
    context.has_moved = True
    return Answer()


async def on_auto_play(context: Context, room: Room, tap: SetAutoPlay) -> Answer:
    await games.switch_auto_play(context.tx, context.actor, room, tap.on)
    if context.words_only:  # Their message is never edited, and this may have played a card.
        context.tx.chat_state(room).send_anew(context.user.id, context.tx.now)
    text = context.say("done-auto-play-on") if tap.on else context.say("done-auto-play-off")
    return Answer(text, alert=tap.on or context.on_page)


async def on_hint(context: Context, room: Room, _: Hint) -> Answer:
    table, view = _own_view(context, room)
    await context.require(table, checks.hint)
    against = record_of(table, None).against(table.game, len(table.game.history))
    return Answer(advice.hint(context.say, view, engine.chances(view, against)), alert=True)


def check(table: Table, chat: ChatState, origin: Origin, tap: Play, now: float) -> int:
    """Refuse a tap that is no legal move. Return the turn that it is for."""
    turn = _turn_meant(table, chat, origin, tap, now) if origin.in_group else tap.turn
    turns.check(table, origin.user.id, turn, tap.move)
    return turn


def _turn_meant(table: Table, chat: ChatState, origin: Origin, tap: Play, now: float) -> int:
    """The turn that a tap in the group is for.

    Usually the current turn, since the group's message may be out of date. But a repeated tap,
    or a tap just after the player's timeout, is for the turn that its button names.
    """
    index, contact = table.index_of(origin.user.id), chat.contact(origin.user.id)
    last_move = next((m.move for m in reversed(table.game.history) if m.seat == index), None)
    waited = abs(now - contact.moved_at)
    repeated = origin.update <= contact.last_update
    doubled = tap.move is last_move and waited < ECHO_SECONDS
    late = table.seats[index].misses > 0 and waited < LATE_TAP_SECONDS
    return tap.turn if repeated or doubled or late else max(tap.turn, table.turn)


def _how_things_stand(context: Context, table: Table, view: View, tap: Play) -> Answer:
    say, in_group, chat = context.say, context.in_group, context.tx.chat_state(table)
    is_echo = abs(context.tx.now - chat.contact(context.user.id).moved_at) < LATE_TAP_SECONDS
    drawn = (
        answers.drawn_already(say, view, in_group) if tap.move is Move.DRAW and is_echo else None
    )
    return drawn or answers.how_things_stand(say, TableView(table, chat), view, in_group)


def _own_view(context: Context, room: Room) -> tuple[Table, View]:
    table = _own_table(context, room)
    return table, table.view(table.index_of(context.user.id))


def _own_table(context: Context, room: Room) -> Table:
    room.require_seat(context.user.id)
    table, chat = require_table(room), context.tx.chat_state(room)
    if chat.contact(context.user.id).group_only:
        chat.set_muted(False)  # The player has no private chat, so try the group again.
    return table
