"""Typed moves, for people who use the words-only setting."""

from engine import Move
from lama_bot.chats.messages import Answer, Explained
from lama_bot.chats.state import TableView
from lama_bot.handlers import welcome
from lama_bot.handlers.context import Context, age
from lama_bot.handlers.play import moves
from lama_bot.handlers.updates import Text
from lama_bot.screens import replies
from lama_bot.screens.actions import Play
from lama_bot.screens.play import hand, words
from lama_bot.service import games
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Phase, Presence

DATE_ROUNDING = 2  # Telegram dates a message to the second.


async def on_text(context: Context, text: Text) -> None:
    """Handle any private message that is not a command."""
    move, tx = text.move, context.tx
    if context.words_only:  # Lift the rate limit, so that every typing mistake gets an answer.
        context.tools.cooldowns.end((context.chat, "chatter"))
    table = await _table_meant(context) if context.words_only or move else None
    if move and not table:
        raise Refusal(Why.NO_TABLE)
    if not table:
        await welcome.on_help(context, text)
        return
    if not context.words_only:
        raise Refusal(Why.NOT_TYPING)
    user = context.user.id
    if table.require_seat(user).presence is Presence.AWAY:
        await games.come_back(tx, context.actor, table)  # This sends them a new message.
        return
    chat = tx.chat_state(table)
    view, public = table.view(table.index_of(user)), words.readable(TableView(table, chat))
    if not hand.may_move(public, view):
        waiting = hand.headline(context.say, public, view) if table.phase is Phase.PLAYING else ""
        raise Explained(Why.NOT_YOUR_TURN, Answer(waiting))
    legal = Answer(words.legal_moves(context.say, view))
    if move is None:
        raise Explained(Why.NO_MOVE, legal)
    # Consecutive message ids mean that the bot has not shown this turn since their last move.
    is_echo = text.id == chat.contact(user).last_typed + 1
    if is_echo or tx.now - age(text, context.tools) < table.since - DATE_ROUNDING:
        raise Explained(Why.TYPED_EARLIER, legal)
    chat.contact(user).last_typed = text.id
    await _make(context, table, move, legal)


async def _make(context: Context, table: Table, move: Move, legal: Answer) -> None:
    try:
        answer = await moves.on_move(context, table, Play(table.id, table.turn, move))
    except Refusal as refusal:
        raise Explained(refusal.why, legal) from None
    if not table.solo:  # In a solo game, the next turn's message follows at once.
        await context.reply(replies.line(answer.text))


async def _table_meant(context: Context) -> Table | None:
    """The table that waits for the person's move. Of several, the last one to write to them."""

    def heard_of_at(table: Table) -> float:
        notes = context.tx.chat_state(table).turn
        return max(table.since, notes.warned_at or 0, notes.recalled_at)

    tables = [own for own in await context.own_rooms() if isinstance(own, Table)]
    waiting = [t for t in tables if t.waits_on_a_person and t.on_turn.user == context.user.id]
    times = sorted(map(heard_of_at, waiting))
    if context.words_only and len(times) > 1 and times[-1] - times[-2] < DATE_ROUNDING:
        raise Refusal(Why.SEVERAL_TURNS)
    return max(waiting or tables, key=heard_of_at, default=None)
