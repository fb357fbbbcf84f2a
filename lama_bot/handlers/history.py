"""Looking back: a game's journal and review, and a person's last games. All go in private."""

from lama_bot.handlers.context import Context
from lama_bot.outside import off_the_loop
from lama_bot.screens.actions import BackToGame, JournalPage, OpenJournal, OpenReview, PickGame
from lama_bot.screens.buttons import Link, link
from lama_bot.screens.history import games
from lama_bot.screens.history.journal import journal as journal_screen
from lama_bot.screens.history.review import review as review_screen
from lama_bot.screens.screen import Screen
from lama_bot.store import kept_games
from lama_bot.store.delivery import Reply
from lama_bot.tables.history import journal, record, review
from lama_bot.tables.history.record import GameRecord
from lama_bot.tables.play import presence
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Answer, Refusal, Why
from lama_bot.tables.room import Room

RESEND_SECONDS = 2  # A second tap within this sends no second message.


async def on_journal(context: Context, tap: OpenJournal) -> Answer:
    if not context.in_private:
        await _own_game(context, tap.table)
        return Answer(url=link(context.bot, Link.JOURNAL, tap.table))
    screen = await _journal(context, tap.table, page=None)
    if not _is_double_tap(context, screen.digest):
        await context.reply(screen)
    return Answer(context.say("done-journal"))


async def on_review(context: Context, tap: OpenReview) -> Answer:
    if not context.in_private:
        await _own_ended_game(context, tap.table)
        return Answer(url=link(context.bot, Link.REVIEW, tap.table))
    if not _is_double_tap(context, tap.data):
        await send_review(context, tap.table)
    return Answer(context.say("done-review"))


async def send_journal(context: Context, id: str) -> None:
    await context.reply(await _journal(context, id, page=None))


async def send_review(context: Context, id: str) -> None:
    story = await _own_ended_game(context, id)
    found = await off_the_loop(lambda: review.of(story, context.user.id))
    screen, curve = review_screen(context.say, found), found.curve if found.decisions else None
    topic = context.origin.topic
    await context.post(Reply(chat=context.chat, topic=topic, screen=screen, curve=curve))


async def on_journal_page(context: Context, tap: JournalPage) -> Answer:
    context.require_private()
    await context.replace_tapped(await _journal(context, tap.table, tap.page))
    return Answer()


async def on_back_to_game(context: Context, room: Room, _: BackToGame) -> Answer:
    room.require_open()
    room.require_seat(context.user.id)
    presence.resend_hand(room, context.user.id)
    return Answer(context.say("done-back-to-game"))


async def on_games(context: Context, _link_subject: str = "") -> None:
    if context.in_private:
        await context.reply(await _games(context, chosen=""))
    else:
        await context.reply(games.by_link(context.aloud, context.bot))


async def on_pick_game(context: Context, tap: PickGame) -> Answer:
    context.require_private()
    await context.replace_tapped(await _games(context, chosen=tap.table))
    return Answer()


async def _games(context: Context, chosen: str) -> Screen:
    person = await context.person()
    latest = await kept_games.latest(context.tx, person, games.LISTED)
    return games.games(context.say, latest, person.id, context.now, chosen)


async def _journal(context: Context, id: str, page: int | None) -> Screen:
    story = await _own_game(context, id)
    record = await off_the_loop(lambda: journal.read_by(story, context.user.id))
    return journal_screen(context.say, record, page)


def _is_double_tap(context: Context, wish: str) -> bool:
    return not context.is_first((context.message, wish), RESEND_SECONDS)


async def _own_ended_game(context: Context, id: str) -> GameRecord:
    story = await _own_game(context, id)
    if not story.is_over:
        raise Refusal(Why.STILL_PLAYING)
    return story


async def _own_game(context: Context, id: str) -> GameRecord:
    """From its table while that lasts, which alone has the moves of a game that is not whole."""
    table = await context.tx.find(id)
    if isinstance(table, Table):
        story = record.of_table(table)
        if not story.names(context.user.id):
            raise Refusal(Why.NOT_YOUR_GAME)
        return story
    if not (game := await kept_games.find(context.tx, id)):
        raise Refusal(Why.NOT_DEALT if table else Why.NOT_KEPT)
    if context.user.id not in game.people:
        raise Refusal(Why.NOT_YOUR_GAME)
    if not (decoded := await off_the_loop(game.chronicle)):
        raise Refusal(Why.MOVES_NOT_KEPT)
    return decoded
