"""Playing the daily deal, and ranking its scores in the player's groups."""

from lama_bot.chats.state import Place
from lama_bot.service import rooms, solo
from lama_bot.service.actor import Actor
from lama_bot.store.transaction import Transaction
from lama_bot.tables.model import DAY
from lama_bot.tables.people import Group, Person
from lama_bot.tables.play.table import Table, tables_among
from lama_bot.tables.records import daily
from lama_bot.tables.records.daily import Attempt, DailyRanking, DailyScore


async def todays_attempt(tx: Transaction, user: int) -> Attempt | None:
    """An attempt that was erased has no table and no score."""
    today = daily.day_of(tx.now)
    if attempt := (await tx.attempts(user)).by_day.get(today):
        return attempt
    erasure = (await tx.erasures()).latest_of(user)
    return Attempt(day=today, table="") if erasure and erasure.daily_day == today else None


async def play(tx: Transaction, actor: Actor, secret: str) -> Table:
    """Deal today's game. The caller has checked that there is no attempt yet."""
    today = daily.day_of(tx.now)
    options, seed = daily.options(actor.language), daily.seed_of(today, secret)
    table = await solo.play(tx, actor, options, daily.COMPUTERS, seed)
    for own in tables_among(await rooms.own(tx, actor)):
        if own.daily:
            own.daily.is_late = True  # So that its name tells it from today's.
    table.daily = Attempt(
        day=today,
        table=table.id,
        begun_after=int(tx.now % DAY),
        is_first_game=not (await tx.person(actor.id)).stats.games,
    )
    (await tx.attempts(actor.id)).add(table.daily, today)
    return table


async def record(tx: Transaction, table: Table, attempt: Attempt, person: Person) -> None:
    """Score a deal that was played to its end."""
    today = daily.day_of(tx.now)
    person.daily_streak.add(attempt)
    attempt.score, attempt.par = daily.score_of(table.game), daily.par_of(table.game.seed)
    attempt.streak = person.daily_streak.days
    (await tx.attempts(person.id)).add(attempt, today)
    await tx.preload(*((kind, chat) for chat in person.groups for kind in (Group, DailyRanking)))
    for chat in person.groups:
        await _rank(
            tx, await tx.group(chat), person.id, table.require_seat(person.id).name, attempt
        )


async def enter_in_group(tx: Transaction, actor: Actor, chat: int) -> None:
    """Note that this person is in the group, and rank the scores that they already have."""
    await rooms.twin_number(tx, actor, Place(chat=chat))
    for attempt in (await tx.attempts(actor.id)).by_day.values():
        await _rank(tx, await tx.group(chat), actor.id, actor.name, attempt)


async def _rank(tx: Transaction, group: Group, user: int, name: str, attempt: Attempt) -> None:
    if attempt.score is not None and not attempt.is_late and user in group.names:
        score = DailyScore(name=name, twin=group.names[user][1], score=attempt.score)
        (await tx.daily_ranking(group.id)).add(attempt.day, user, score, daily.day_of(tx.now))
