"""Runs before every save, and updates records when people join or leave, or a game ends."""

import logging
from collections.abc import Callable
from functools import partial

from lama_bot.chats.state import Place
from lama_bot.outside import let_others_run
from lama_bot.service import dailies, kept_games, people, scoreboards
from lama_bot.service.club import championships
from lama_bot.store.transaction import Transaction
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.history import feats, kept
from lama_bot.tables.history.record import GameRecord, record_of
from lama_bot.tables.people import Group, Person
from lama_bot.tables.play.table import Table
from lama_bot.tables.records.champions import Champions, month_of, start_of_month
from lama_bot.tables.records.daily import day_of
from lama_bot.tables.records.leaderboards import Ranking, Standings
from lama_bot.tables.records.result import Result, result_of
from lama_bot.tables.room import Ending, Room
from lama_bot.tables.scoreboard import Scoreboard

log = logging.getLogger(__name__)


async def follow_changes(tx: Transaction, on_game_counted: Callable[[], None]) -> None:
    """Update the records for each room in `tx`. A room closes once, so its game counts once."""
    for document, _, _, summary_before in list(tx.found.values()):
        if summary_before and isinstance(table := document.room, Table):
            await scoreboards.follow(tx, table, summary_before)  # This may end a championship.
    for document, was_open, people_before, _ in list(tx.found.values()):
        room = document.room
        if isinstance(room, Scoreboard):
            continue
        document.prune()
        before = people_before if was_open else set()
        after = document.people if room.is_open else set()
        if was_open and not room.is_open:  # Its last change may have named somebody new.
            before = before | document.people
        if before == after and was_open and room.is_open:
            continue
        await tx.preload(*((Person, user) for user in sorted(after ^ before)))
        for user in sorted(after - before):
            (await tx.person(user)).sit_at(room.id)
        for user in sorted(before - after):
            (await tx.person(user)).get_up_from(room.id, tx.now)
        if room.is_open and not was_open:
            tx.on_commit.append(partial(log.info, "table %s: opened", room.id))
        if was_open and not room.is_open:
            tx.on_commit.append(partial(log.info, "table %s: closed (%s)", room.id, room.ending))
            match room:
                case Table() if await _record(tx, room):
                    tx.on_commit.append(on_game_counted)
                case Championship():
                    await championships.record_title(tx, room)
            await _free_place(tx, room)
        for user in sorted(after ^ before):
            await people.keep_lists_short(tx, await tx.person(user))


async def _record(tx: Transaction, table: Table) -> bool:
    """Add a game to its people's and its group's records. True if it counted for anybody."""
    result, place = result_of(table), tx.place(table)
    if table.daily:
        table.daily.is_late = table.daily.day < day_of(tx.now)
    for user, placing in result.counted.items():
        person = await tx.person(user)
        person.stats.add(placing, table.solo, table.level_played)
        if table.daily and table.ending is Ending.FINISHED:
            await dailies.record(tx, table, table.daily, person)
        elif table.solo and table.ending is Ending.FINISHED:
            person.taught = True
    if place and result.counted:
        await _record_in_group(tx, table, result, place.chat)
    await let_others_run()  # Both a large group's records and a long game's replay take time.
    record = record_of(table, place.title if place else None)
    if table.ending is Ending.FINISHED:
        await _award_feats(tx, table, record, result)
        await let_others_run()
    terms = _terms_of_a_rematch(table, place)
    if table.game.history and (game := kept.keep(record, result, tx.now, terms)):
        game.earlier_wins = {
            index: table.earlier_wins[seat.user]
            for index, seat in enumerate(table.seats)
            if seat.user and seat.user in table.earlier_wins
        }
        game.auto_play = [n for n, seat in enumerate(table.seats) if seat.user in table.auto_play]
        await kept_games.add(tx, game)
    return bool(result.counted)


def _terms_of_a_rematch(table: Table, place: Place | None) -> kept.Terms | None:
    if not table.may_have_a_rematch:
        return None
    return kept.Terms(
        choices=table.options.as_choices(),
        solo=table.solo,
        chat=place.chat if place else None,
        topic=place.topic if place else None,
    )


async def _record_in_group(tx: Transaction, table: Table, result: Result, chat: int) -> None:
    await tx.preload(*((kind, chat) for kind in (Group, Ranking, Standings, Champions)))
    group = await tx.group(chat)
    table.rating_moves = (await tx.ranking(group.id)).add(result)
    standings = await tx.standings(group.id)
    standings.add(result, tx.now)
    await let_others_run()
    for user in result.counted:
        (await tx.person(user)).belong_to(group.id)
    this_month, month = standings.rows_since(start_of_month(tx.now)), month_of(tx.now)
    led, lead = (await tx.champions(group.id)).set_leaders(this_month, tx.now)
    for user in sorted(led ^ lead):
        months_led = (await tx.person(user)).months_led
        months_led[month] = months_led.get(month, 0) + (1 if user in lead else -1)


async def _award_feats(tx: Transaction, table: Table, record: GameRecord, result: Result) -> None:
    for placing in result.placings[len(table.past_holders) :]:
        seat, user = placing.holder.seat, placing.holder.user
        if user and table.seats[seat].is_playing:
            person = await tx.person(user)
            earned = feats.earned(record, user, placing.won, table.level_played)
            if new := [feat.value for feat in earned if feat not in person.feats]:
                person.feats += new
                table.new_feats[seat] = new


async def _free_place(tx: Transaction, room: Room) -> None:
    if not (place := tx.place(room)):
        return
    group = await tx.group(place.chat)
    group.open.pop(room.id, None)
    if not room.is_dealt:
        group.note_false_start()
    has_scores = isinstance(room, Table) and room.game.sheets
    if room.opener and room.ending in (Ending.DESERTED, Ending.STOPPED) and not has_scores:
        (await tx.person(room.opener)).note_abandoned(tx.now)
