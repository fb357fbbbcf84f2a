"""Changes to all the data of one person or one group: erasure, a ban, a new group id."""

from lama_bot.chats.state import RoomDocument
from lama_bot.service import kept_games, lobbies, rooms, scoreboards
from lama_bot.service.actor import Restrictions
from lama_bot.store import keys
from lama_bot.store.transaction import Transaction
from lama_bot.tables.access import ALL
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.people import MOST_GROUPS, MOST_PAST_TABLES, Group, Person
from lama_bot.tables.play import presence
from lama_bot.tables.records.champions import Champions
from lama_bot.tables.records.daily import Attempts, DailyRanking
from lama_bot.tables.records.erasures import KEY_BYTES, Erasure, Erasures
from lama_bot.tables.records.leaderboards import Ranking, Standings


async def erase(tx: Transaction, user: int) -> None:
    """Remove a person's data, and note that, so that no restore brings it back."""
    await tx.preload((Person, user), (Attempts, user), (Erasures, ALL))
    erasures, days = await tx.erasures(), list((await tx.attempts(user)).by_day)
    earlier = erasures.latest_of(user)
    daily_day = max(days, default=earlier.daily_day if earlier else None)
    erasures.add(user, Erasure(tx.now, daily_day), new_key=tx.random_hex(KEY_BYTES))
    await remove_data(tx, user)


async def remove_data(tx: Transaction, user: int) -> None:
    """Remove a person from every document that names them."""
    person = await tx.person(user)
    await _drop_oldest_tables(tx, person)
    for room in await tx.rooms([*person.tables, *person.past_tables]):
        if not room.is_open:
            tx.in_background.add(keys.of_room(room.id))
        rooms.report(tx, room, presence.erase(room, user, tx.now))
        chat = tx.chat_state(room)
        chat.answers, chat.lobby_news, chat.questions = {}, None, []  # These may hold the name.
        chat.left_out.pop(user, None)
        if isinstance(room, Championship):  # A question at any of its tables may name a champion.
            for table in await tx.rooms(line.id for line in room.tables):
                tx.chat_state(table).questions = []
        tx.found[room.id].people_before.discard(user)
    await _erase_from_groups(tx, user, person.groups)
    await kept_games.erase_person(tx, person, list(person.kept_games))
    (await tx.access()).erase_name(user)
    await tx.delete(Attempts, user)
    await tx.delete(Group, user)
    await tx.delete(Person, user)


async def remove_banned(tx: Transaction, user: int, restrictions: Restrictions) -> None:
    """Take a banned person out of their rooms, except a game with no other person. Records stay."""
    for room in await tx.rooms((await tx.person(user)).tables):
        rooms.report(tx, room, presence.remove_banned(room, user, tx.now))
        await lobbies.deal_if_ready(tx, room, restrictions)


async def ids_seen_under(tx: Transaction, user: int, chat: int) -> list[int]:
    """The ids under which the person has used the bot in this group, which may have had two."""
    seen_in = (await tx.person(user)).seen_in
    if chat in seen_in:
        return [chat]
    await tx.preload(*((Group, id) for id in seen_in))
    return [id for id in seen_in if (await tx.group(id, follow=False)).moved_to == chat]


async def leave_group(tx: Transaction, user: int, chat: int) -> None:
    """A person who leaves a group also leaves its lobbies, its tables and its lists."""
    # A late event for a group's old id must not affect the supergroup that it has become.
    group, person = await tx.group(chat, follow=False), await tx.person(user)
    group.stop_waiting(user)
    group.names.pop(user, None)  # So their daily scores are no longer ranked here.
    (await tx.daily_ranking(chat)).erase(user)
    while ids := await ids_seen_under(tx, user, chat):
        person.seen_in.remove(ids[0])
    for room in await tx.rooms([*person.tables, *person.past_tables]):
        if (place := tx.place(room)) and place.chat == chat:
            tx.chat_state(room).contact(user).left_group = True
            if room.is_open and room.may_leave(user):
                rooms.leave(tx, user, room)


async def keep_lists_short(tx: Transaction, person: Person) -> None:
    """Trim a person's lists of tables and groups, and erase the person from what is dropped."""
    await _drop_oldest_tables(tx, person)
    await _erase_from_groups(tx, person.id, person.groups[:-MOST_GROUPS])
    del person.groups[:-MOST_GROUPS]


async def move_group(tx: Transaction, old_id: int, new_id: int) -> None:
    """Move a group's data to its supergroup id. Telegram reports this repeatedly, in any order."""
    old, new = await tx.group(old_id, follow=False), await tx.group(new_id)
    if old.moved_to or old is new:
        return
    for room in await tx.rooms([*old.open, *old.scoreboards]):
        if place := tx.place(room):
            place.move_to(new_id)
    old.move_to(new)
    (await tx.ranking(new_id)).players.update((await tx.ranking(old_id)).players)
    (await tx.standings(new_id)).merge(await tx.standings(old_id))
    (await tx.daily_ranking(new_id)).merge(await tx.daily_ranking(old_id))
    (await tx.champions(new_id)).titles += (await tx.champions(old_id)).titles
    for kind in (Ranking, Standings, DailyRanking, Champions):
        await tx.delete(kind, old_id)


async def _drop_oldest_tables(tx: Transaction, person: Person) -> None:
    """Delete a person's oldest closed tables a few hours early. Their kept games stay."""
    oldest = list(person.past_tables)[:-MOST_PAST_TABLES]
    for room in await tx.rooms(oldest):
        if not room.is_open:
            await tx.delete(RoomDocument, room.id)
    for id in oldest:
        del person.past_tables[id]


async def _erase_from_groups(tx: Transaction, user: int, chats: list[int]) -> None:
    kinds = (Group, Standings, Ranking, DailyRanking, Champions)
    await tx.preload(*((kind, chat) for chat in chats for kind in kinds))
    for chat in chats:
        group = await tx.group(chat)
        group.stop_waiting(user)
        group.names.pop(user, None)
        await scoreboards.erase_person(tx, group, user)
        (await tx.standings(group.id)).erase(user)
        (await tx.champions(group.id)).erase(user)
        (await tx.daily_ranking(group.id)).erase(user)
        (await tx.ranking(group.id)).players.pop(user, None)
