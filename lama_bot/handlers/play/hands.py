"""Sending somebody their cards again."""

from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import seating
from lama_bot.handlers.play import finding
from lama_bot.tables.lobby.lobby import Lobby
from lama_bot.tables.play import presence
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def on_hand(context: Context) -> None:
    """Of their tables in this group, or in private of all their tables."""
    own = await finding.own(context, left_too=True)
    if not own:
        raise await finding.none_found(context)
    await resend(context, own)
    if not await context.is_reachable():
        raise Refusal(Why.NO_HAND_YET)


async def resend(context: Context, rooms: list[Room]) -> None:
    """One table's refusal must not undo the others, so it is told only if all refuse."""
    refusals = []
    for room in rooms:
        try:
            await on_hand_link(context, room.id)
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and len(refusals) == len(rooms):
        raise refusals[0]


async def on_hand_link(context: Context, id: str) -> None:
    room, person = await context.tx.room(id), await context.person()
    room.require_open()
    await context.find_language(room)
    if isinstance(room, Lobby) and person.id in room.coming:
        await seating.join(context, room)
    else:
        room.require_seat(person.id)
        presence.resend_hand(room, person.id)
    if isinstance(room, Table) and room.on_turn.user == person.id:
        room.turn.recalled_at = context.now
