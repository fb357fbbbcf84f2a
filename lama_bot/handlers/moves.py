"""A player's turn: moving, looking at one's cards, and asking for a hint."""

import engine
from engine import Move, View
from lama_bot.handlers.context import Context
from lama_bot.screens import advice, answers
from lama_bot.screens.actions import GoOn, Hint, MyCards, Play
from lama_bot.tables import play
from lama_bot.tables.answers import Answer, Refusal, Why
from lama_bot.tables.gathering import Gathering
from lama_bot.tables.phases import Phase
from lama_bot.tables.table import Table, require_table


async def on_move(context: Context, gathering: Gathering, tap: Play) -> Answer:
    """Make the tapped move, or tell the player why not and how things stand."""
    table, before = _own_view(context, gathering)
    say, user, in_group = context.say, context.user.id, not context.in_private
    turn, update = tap.turn, context.origin.update
    if in_group:
        turn = play.turn_meant(table, user, turn, tap.move, update, context.now)
    try:
        made = play.move(table, user, turn, tap.move, in_group, context.now)
    except Refusal as refusal:
        raise _explained(context, refusal, table, tap) from None
    if not made:
        return answers.fold_price(say, table.public(), before)
    table.seats[before.seat].last_update = update
    context.has_moved = True
    return answers.moved(say, tap.move, before, table.view(before.seat), in_group)


async def on_cards(context: Context, gathering: Gathering, _: MyCards) -> Answer:
    table, view = _own_view(context, gathering)
    play.note_look(table, context.user.id, context.now)
    return answers.my_cards(context.say, table.public(), view)


async def on_go_on(context: Context, gathering: Gathering, tap: GoOn) -> Answer:
    table, _ = _own_view(context, gathering)
    play.check_going_on(table, context.user.id, tap.round)
    play.begin_turn(table, context.now)
    context.has_moved = True
    return Answer()


async def on_hint(context: Context, gathering: Gathering, _: Hint) -> Answer:
    table, view = _own_view(context, gathering)
    if not table.solo:
        raise Refusal(Why.UNKNOWN_BUTTON)
    if not view.legal or table.phase is not Phase.PLAYING:
        raise Refusal(Why.NOT_YOUR_TURN)
    return Answer(advice.hint(context.say, view, engine.chances(view)), alert=True)


def _explained(context: Context, refusal: Refusal, table: Table, tap: Play) -> Refusal:
    say, in_group = context.say, not context.in_private
    view = table.view(table.index_of(context.user.id))
    state = answers.how_things_stand(say, table.public(), view, in_group)
    is_echo = abs(context.now - table.seats[view.seat].moved_at) < play.LATE_TAP_SECONDS
    if tap.move is Move.DRAW and is_echo:
        state = answers.drawn_already(say, view, in_group) or state
    return Refusal(refusal.why, state)


def _own_view(context: Context, gathering: Gathering) -> tuple[Table, View]:
    gathering.require_seat(context.user.id)
    table = require_table(gathering)
    if table.require_seat(context.user.id).group_only:
        table.set_muted(False)  # They are looking at it, and have nothing else.
    return table, table.view(table.index_of(context.user.id))
