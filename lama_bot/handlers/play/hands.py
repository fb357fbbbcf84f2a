"""Sending somebody their cards again."""

from lama_bot.chats.messages import Answer
from lama_bot.handlers.context import Context
from lama_bot.handlers.lobby import seating
from lama_bot.handlers.play import finding
from lama_bot.handlers.updates import Text
from lama_bot.screens.actions import BackToGame
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def on_hand(context: Context, _: Text) -> None:
    """Resend the person's hands: for this group's tables, or in private for all their tables."""
    own = await finding.own(context, left_too=True)
    if not own:
        raise await finding.none_found(context)
    await resend(context, own)
    if not await context.is_reachable():
        raise Refusal(Why.NO_HAND_YET)


async def on_hand_link(context: Context, text: Text) -> None:
    await resend_one(context, await context.tx.room(text.link_subject))


async def on_back_to_game(context: Context, room: Room, _: BackToGame) -> Answer:
    await resend_one(context, room)
    return Answer(context.say("done-back-to-game"))


async def resend(context: Context, rooms: list[Room]) -> None:
    """Resend each room's hand. A refusal would undo them all, so raise only if all refuse."""
    refusals = []
    for room in rooms:
        try:
            await resend_one(context, room)
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and len(refusals) == len(rooms):
        raise refusals[0]


async def resend_one(context: Context, room: Room) -> None:
    user, chat = context.user.id, context.tx.chat_state(room)
    room.require_open()
    await context.find_language(room)
    if isinstance(room, Lobby) and user in room.coming:
        await seating.join(context, room)
        return
    room.require_seat(user)
    chat.resend_hand(user)
    if isinstance(room, Table) and room.on_turn.user == user:
        chat.turn.recalled_at = context.tx.now
