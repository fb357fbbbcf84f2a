"""A link to a game that is over leads to its rematch, or offers one, while the game is kept."""

from lama_bot.handlers.context import Context
from lama_bot.screens.history import games
from lama_bot.screens.page import games as page_games
from lama_bot.service import rematches
from lama_bot.tables.history import kept
from lama_bot.tables.history.kept import KeptGame
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def room_or_reply(context: Context, id: str) -> Room | None:
    """The room that a chat's link leads to. None if the person has been told that it is over."""
    room = await context.tx.find(id)
    if (room and room.is_open) or not (game := await _own_kept_game(context, id)):
        return await context.tx.room(id)
    if rematch := await _rematch(context, id):
        return rematch
    await context.reply(games.ended(context.say, game, context.user.id, context.tx.now))
    return None


async def room_or_notice(context: Context, id: str) -> Room | None:
    """The same for a page whose room is no longer stored."""
    if not (game := await _own_kept_game(context, id)):
        raise Refusal(Why.GONE)
    if rematch := await _rematch(context, id):
        return rematch
    context.next_page.content = page_games.ended(context.say, game, context.user.id, context.tx.now)
    return None


async def _own_kept_game(context: Context, id: str) -> KeptGame | None:
    game = await context.tx.kept_game(id)
    is_kept = game and context.tx.now < game.ended_at + kept.LIFE
    return game if game and is_kept and context.user.id in game.people else None


async def _rematch(context: Context, id: str) -> Room | None:
    old = await rematches.find(context.tx, id, context.runtime.defaults)
    return await rematches.waiting_for(context.tx, context.actor, old) if old else None
