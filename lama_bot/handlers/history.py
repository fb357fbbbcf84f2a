"""A game's journal and review, and a person's last games. All of them are sent in private."""

from lama_bot.chats.messages import Answer, Reply, Screen
from lama_bot.handlers.context import Context
from lama_bot.handlers.updates import Text
from lama_bot.offers.actions import OpenJournal, OpenReview, PickGame, ShowJournalPart
from lama_bot.outside import off_the_loop
from lama_bot.screens.buttons import Link, link
from lama_bot.screens.history import games
from lama_bot.screens.history.journal import part_of_journal
from lama_bot.screens.history.review import review as review_screen
from lama_bot.service import kept_games
from lama_bot.tables.history import journal, review
from lama_bot.tables.history.record import GameRecord
from lama_bot.tables.people import NumberedList
from lama_bot.tables.refusals import Refusal, Why

RESEND_SECONDS = 2  # A second tap within this time sends no second message.


async def on_journal(context: Context, tap: OpenJournal) -> Answer:
    if not context.in_private:
        await kept_games.record_for(context.tx, context.user.id, tap.table)
        return Answer(url=link(context.bot, Link.JOURNAL, tap.table))
    screen = await _journal(context, tap.table, part=None)
    if not _is_double_tap(context, screen.digest):
        await context.reply(screen)
    return Answer(context.say("done-journal"))


async def on_journal_link(context: Context, text: Text) -> None:
    await context.reply(await _journal(context, text.link_subject, part=None))


async def on_journal_part(context: Context, tap: ShowJournalPart) -> Answer:
    await context.replace_tapped(await _journal(context, tap.table, tap.part))
    return Answer()


async def on_review(context: Context, tap: OpenReview) -> Answer:
    if not context.in_private:
        await _own_ended_game(context, tap.table)
        return Answer(url=link(context.bot, Link.REVIEW, tap.table))
    if not _is_double_tap(context, tap.data):
        await _send_review(context, tap.table)
    return Answer(context.say("done-review"))


async def on_review_link(context: Context, text: Text) -> None:
    await _send_review(context, text.link_subject)


async def on_games(context: Context, _: Text) -> None:
    if context.in_private:
        await context.reply(await list_games(context, chosen=""))
    else:
        await context.reply(games.by_link(context.say_to_chat, context.bot))


async def on_pick_game(context: Context, tap: PickGame) -> Answer:
    await context.replace_tapped(await list_games(context, chosen=tap.table))
    return Answer()


async def list_games(context: Context, chosen: str) -> Screen:
    person = await context.person()
    latest = await kept_games.latest(context.tx, person, games.LISTED)
    if context.words_only:
        ids = [game.id for game in latest]
        person.numbered_list = NumberedList(games=ids, at=context.tx.now, is_of_ended_games=True)
    return games.games(context.say, latest, person.id, context.tx.now, chosen)


async def _journal(context: Context, id: str, part: int | None) -> Screen:
    record = await kept_games.record_for(context.tx, context.user.id, id)
    own = await off_the_loop(lambda: journal.read_by(record, context.user.id))
    return part_of_journal(context.say, own, part)


async def _send_review(context: Context, id: str) -> None:
    record = await _own_ended_game(context, id)
    found = await off_the_loop(lambda: review.of(record, context.user.id))
    screen, curve = (
        review_screen(context.say, found, context.runtime.links, has_chart=not context.words_only),
        found.curve if found.decisions else None,
    )
    topic = context.origin.topic
    await context.post(Reply(chat=context.chat, topic=topic, screen=screen, curve=curve))


async def _own_ended_game(context: Context, id: str) -> GameRecord:
    record = await kept_games.record_for(context.tx, context.user.id, id)
    if not record.is_over:
        raise Refusal(Why.STILL_PLAYING)
    return record


def _is_double_tap(context: Context, wish: str) -> bool:
    return not context.is_first((context.tap and context.tap.message, wish), RESEND_SECONDS)
