"""Typed moves, for people who use the words-only setting. Every reply names its game."""

from engine import Move
from lama_bot.chats.messages import Answer, Explained, dotted
from lama_bot.chats.table_view import TableView
from lama_bot.handlers import welcome
from lama_bot.handlers.context import Context, age
from lama_bot.handlers.play import game_meant, hands, moves
from lama_bot.handlers.updates import Text
from lama_bot.offers.actions import Play
from lama_bot.screens import replies
from lama_bot.screens.names import capitalised
from lama_bot.screens.play import hand, typed_moves, words
from lama_bot.service import games
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Phase, Presence

DATE_ROUNDING = 2  # Telegram dates a message to the second.


async def on_text(context: Context, text: Text) -> None:
    """Handle any private message that is not a command."""
    language = context.say.language
    move = typed_moves.read(text.words, language)
    if context.words_only:  # Lift the rate limit, so that every typing mistake gets an answer.
        context.runtime.cooldowns.end((context.chat, "chatter"))
    tables = await game_meant.tables_in_mind(context) if context.words_only or move else []
    running = [table for table in tables if table.is_open]
    if not running:
        if move:
            raise Refusal(Why.NO_TABLE)
        await welcome.on_help(context, text)
    elif not context.words_only:
        raise Refusal(Why.NOT_TYPING)
    elif number := typed_moves.game_number(text.words, language):
        await _choose_game(context, running, number)
    elif typed_moves.says_back(text.words, language) and (away := _away_from(context, running)):
        for table in away:
            await games.come_back(context.tx, context.actor, table)  # This sends a new message.
    elif (meant := game_meant.plainly_meant(context, tables)) and meant.is_open:
        await _in_game(context, meant, text, move)
    else:
        over = dotted(context.say("already-over"), context.game_name(meant)) if meant else ""
        await _ask_which(context, running, over)


async def _in_game(context: Context, table: Table, text: Text, move: Move | None) -> None:
    tx, say, user = context.tx, context.say, context.user.id
    if table.require_seat(user).presence is Presence.AWAY:
        await games.come_back(tx, context.actor, table)
        return
    chat, name = tx.chat_state(table), capitalised(context.game_name(table))
    view, public = table.view(table.index_of(user)), words.readable(TableView(table, chat))
    if not hand.may_move(public, view):
        waiting = hand.headline(say, public, view) if table.phase is Phase.PLAYING else ""
        raise Explained(Why.NOT_YOUR_TURN, Answer(f"{name}. {waiting}".strip()))
    legal = Answer(f"{name}. {words.legal_moves(say, view)}")
    if move is None:
        is_unclear = typed_moves.is_unclear(text.words, say.language)
        raise Explained(Why.UNCLEAR_MOVE if is_unclear else Why.NO_MOVE, legal)
    # Consecutive message ids mean that the bot has not shown this turn since their last move.
    is_echo = text.id == chat.contact(user).last_typed + 1
    if is_echo or tx.now - age(text, context.runtime) < table.since - DATE_ROUNDING:
        raise Explained(Why.TYPED_EARLIER, legal)
    chat.contact(user).last_typed = text.id
    try:
        answer = await moves.on_move(context, table, Play(table.id, table.turn, move))
    except Refusal as refusal:
        raise Explained(refusal.why, legal) from None
    if not table.solo:  # In a solo game, the next turn's message follows at once.
        await context.reply(replies.line(dotted(answer.text, name)))


async def _choose_game(context: Context, running: list[Table], number: int) -> None:
    listed = (await context.person()).numbered_games[number - 1 : number]
    for room in await context.tx.rooms(listed):
        if room.is_open:
            await hands.resend_one(context, room)
            return
    await _ask_which(context, running)


async def _ask_which(context: Context, running: list[Table], reason: str = "") -> None:
    note = "\n".join(filter(None, [reason, context.say("nothing-played")]))
    await context.reply(await hands.list_games(context, running, note))


def _away_from(context: Context, tables: list[Table]) -> list[Table]:
    seats = ((table, table.require_seat(context.user.id)) for table in tables)
    return [table for table, seat in seats if seat.presence is Presence.AWAY or seat.misses]
