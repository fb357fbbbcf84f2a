"""Loads the documents that one change reaches, so that they are saved together."""

from lama_bot.store import kept_games, keys, rankings
from lama_bot.store.transaction import Transaction
from lama_bot.tables import aftermath
from lama_bot.tables.people import MOST_GROUPS, MOST_PAST_TABLES, Group, Person
from lama_bot.tables.play import presence
from lama_bot.tables.play.table import Table
from lama_bot.tables.records.ranking import Ranking
from lama_bot.tables.records.result import outcomes
from lama_bot.tables.records.standings import Standings
from lama_bot.tables.room import Room


async def follow_rooms(tx: Transaction) -> None:
    """Runs after every change. A table closes once, so its game counts once."""
    for room, was_open, named in list(tx.found.values()):
        before = named if was_open else set()
        after = room.people if room.is_open else set()
        await tx.preload(*((Person, user) for user in sorted(after ^ before)))
        for user in sorted(after - before):
            (await tx.person(user)).sit_at(room.id)
        for user in sorted(before - after):
            (await tx.person(user)).get_up_from(room.id, tx.now)
        if was_open and not room.is_open:
            await _follow_ending(tx, room)
        for user in sorted(after ^ before):
            await keep_lists_short(tx, await tx.person(user))


async def move_group(tx: Transaction, old_id: int, new_id: int) -> None:
    """A group has become a supergroup. Telegram says so several times, in any order."""
    old, new = await tx.group(old_id, follow=False), await tx.group(new_id)
    if old.moved_to or old is new:
        return
    for room in await tx.rooms(old.open):
        if room.place:
            room.place.move_to(new_id)
    old.move_to(new)
    await rankings.move(tx, old_id, new_id)
    (await tx.standings(new_id)).take_in(await tx.standings(old_id))
    await tx.delete(Standings, old_id)


async def erase_person(tx: Transaction, user: int) -> None:
    person = await tx.person(user)
    await _drop_oldest_tables(tx, person)
    for room in await tx.rooms([*person.tables, *person.past_tables]):
        if not room.is_open:
            tx.in_background.add(keys.key(Room, room.id))
        presence.erase(room, user, tx.now)
        tx.found[room.id].named.discard(user)
    await _erase_from_groups(tx, user, person.groups)
    await kept_games.erase_person(tx, person)
    await tx.delete(Group, user)
    await tx.delete(Person, user)


async def keep_lists_short(tx: Transaction, person: Person) -> None:
    """A document that drops off one of a person's lists must not name them any more."""
    await _drop_oldest_tables(tx, person)
    await _erase_from_groups(tx, person.id, person.groups[:-MOST_GROUPS])
    del person.groups[:-MOST_GROUPS]


async def _drop_oldest_tables(tx: Transaction, person: Person) -> None:
    """They are deleted a few hours early. Their kept games stay."""
    oldest = list(person.past_tables)[:-MOST_PAST_TABLES]
    for room in await tx.rooms(oldest):
        if not room.is_open:
            await tx.delete(Room, room.id)
    for id in oldest:
        del person.past_tables[id]


async def _erase_from_groups(tx: Transaction, user: int, chats: list[int]) -> None:
    await tx.preload(*((kind, chat) for chat in chats for kind in (Group, Standings, Ranking)))
    for chat in chats:
        group = await tx.group(chat)
        group.stop_waiting(user)
        group.names.pop(user, None)
        (await tx.standings(group.id)).erase(user)
        async with rankings.excerpt(tx, group.id, [user]) as ranking:
            ranking.players.pop(user, None)


async def _follow_ending(tx: Transaction, room: Room) -> None:
    if isinstance(room, Table) and (place := room.place):
        await tx.preload((Group, place.chat), (Ranking, place.chat), (Standings, place.chat))
    group = await tx.group(room.place.chat) if room.place else None
    if group:
        aftermath.free_place(room, group)
        if room.opener and aftermath.was_abandoned(room):
            (await tx.person(room.opener)).note_abandoned(tx.now)
    if isinstance(room, Table) and (game := outcomes(room)):
        people = {outcome.user: await tx.person(outcome.user) for outcome in game}
        aftermath.count_for_people(room, game, people)
        if group:
            async with rankings.excerpt(tx, group.id, people) as ranking:
                aftermath.count_for_group(game, people, ranking)
            (await tx.standings(group.id)).add(game, tx.now)
    if isinstance(room, Table):
        await kept_games.follow_ending(tx, room)
