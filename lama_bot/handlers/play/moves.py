"""A player's turn: moving, looking at one's cards, and asking for a hint."""

import engine
from engine import Move, View
from lama_bot.handlers.context import Context
from lama_bot.screens import answers
from lama_bot.screens.actions import Hint, MyCards, NextRound, Play
from lama_bot.screens.play import advice
from lama_bot.tables.phases import Phase
from lama_bot.tables.play import turns
from lama_bot.tables.play.table import Table, require_table
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room


async def on_move(context: Context, room: Room, tap: Play) -> Answer:
    """Make the tapped move, or tell the player why not and how things stand."""
    table, before = _own_view(context, room)
    say, user, in_group = context.say, context.user.id, not context.in_private
    turn, update = tap.turn, context.origin.update
    if in_group:
        turn = turns.turn_meant(table, user, turn, tap.move, update, context.now)
    try:
        made = turns.move(table, user, turn, tap.move, in_group, context.now)
    except Refusal as refusal:
        raise _explained(context, refusal, table, tap) from None
    if not made:
        return answers.fold_price(say, table.public(), before)
    table.seats[before.seat].last_update = update
    context.has_moved = True
    return answers.moved(say, tap.move, before, table.view(before.seat), in_group)


async def on_cards(context: Context, room: Room, _: MyCards) -> Answer:
    table, view = _own_view(context, room)
    turns.note_look(table, context.user.id, context.now)
    return answers.my_cards(context.say, table.public(), view)


async def on_next_round(context: Context, room: Room, tap: NextRound) -> Answer:
    table, _ = _own_view(context, room)
    turns.check_next_round(table, context.user.id, tap.round)
    turns.begin_turn(table, context.now)
    context.has_moved = True
    return Answer()


async def on_hint(context: Context, room: Room, _: Hint) -> Answer:
    table, view = _own_view(context, room)
    if not table.solo:
        raise Refusal(Why.UNKNOWN_BUTTON)
    if not view.legal or table.phase is not Phase.PLAYING:
        raise Refusal(Why.NOT_YOUR_TURN)
    return Answer(advice.hint(context.say, view, engine.chances(view)), alert=True)


def _explained(context: Context, refusal: Refusal, table: Table, tap: Play) -> Refusal:
    say, in_group = context.say, not context.in_private
    view = table.view(table.index_of(context.user.id))
    state = answers.how_things_stand(say, table.public(), view, in_group)
    is_echo = abs(context.now - table.seats[view.seat].moved_at) < turns.LATE_TAP_SECONDS
    if tap.move is Move.DRAW and is_echo:
        state = answers.drawn_already(say, view, in_group) or state
    return Refusal(refusal.why, state)


def _own_view(context: Context, room: Room) -> tuple[Table, View]:
    room.require_seat(context.user.id)
    table = require_table(room)
    if table.require_seat(context.user.id).group_only:
        table.set_muted(False)  # They are looking at it, and have nothing else.
    return table, table.view(table.index_of(context.user.id))
