"""What a restore must not undo: erasures, bans, departures, and the means to delete messages.

A backup is amended before it is written.
"""

from collections.abc import Awaitable, Callable
from functools import partial

from lama_bot.service import people
from lama_bot.service.actor import Restrictions
from lama_bot.service.endings import follow_changes
from lama_bot.store import keys
from lama_bot.store.admin.draft import Draft, messages_of
from lama_bot.store.admin.replaced import KEYS_AT_ONCE, Replaced
from lama_bot.store.sent import Sent
from lama_bot.store.transaction import Transaction
from lama_bot.tables.access import ALL, Access, Verdict
from lama_bot.tables.people import Group, Person
from lama_bot.tables.records.erasures import Erasures


async def amend(draft: Draft, present: Replaced) -> None:
    await leave_out_erased(draft, present)
    await _change(
        draft, partial(_keep_out, present=await present.document(Access, ALL) or Access())
    )
    await _keep_present_memberships(draft, present)
    await _keep_track_of_messages(draft, present)


async def leave_out_erased(draft: Draft, present: Replaced) -> None:
    erasures = await present.document(Erasures, ALL) or Erasures()
    async with draft.transaction() as tx:
        named = {*draft.people(), *(await tx.access()).names}
        erased = _erased_since(named, await tx.erasures(), erasures)
        (await tx.erasures()).merge(erasures)
    for user in erased:
        await _change(draft, partial(people.remove_data, user=user))


async def _change(draft: Draft, work: Callable[[Transaction], Awaitable[None]]) -> None:
    async with draft.transaction() as tx:
        await work(tx)
        await follow_changes(tx, on_game_counted=lambda: None)


def _erased_since(users: set[int], in_backup: Erasures, present: Erasures) -> list[int]:
    """Somebody who was erased before the backup, and had come back by then, stays."""
    latest = {user: erasure for user in users if (erasure := present.latest_of(user))}
    known = {user: erasure.at for user in latest if (erasure := in_backup.latest_of(user))}
    return sorted(user for user, erasure in latest.items() if erasure.at > known.get(user, 0))


async def _keep_out(tx: Transaction, present: Access) -> None:
    access = await tx.access()
    for id, name in present.named(Verdict.BANNED, Verdict.REFUSED).items():
        verdict = present.verdicts[id]
        if access.verdicts.get(id) in (verdict, Verdict.BANNED):
            continue
        access.record(id, verdict)
        access.names |= {id: name} if name else {}
        if verdict is Verdict.BANNED and id > 0:
            await people.remove_banned(tx, id, Restrictions(access))


async def _keep_present_memberships(draft: Draft, present: Replaced) -> None:
    """Only the present store says who is in a group. Without it, Telegram or a tap has to."""
    users, groups = draft.people(), _Groups(draft, present)
    for start in range(0, len(users), KEYS_AT_ONCE):
        piece = users[start : start + KEYS_AT_ONCE]
        stored = {person.id: person for person in await present.documents(Person, piece)}
        for user in piece:
            key, now = keys.key(Person, user), stored.get(user)
            if not (saved := (await draft.load(Person, key)).document):
                continue
            left = [
                chat for chat in saved.groups if now and await groups.has_left(saved, now, chat)
            ]
            if saved.seen_in != (seen_in := now.seen_in if now else []):
                saved.seen_in = seen_in
                draft.put(key, saved)
            for chat in left:
                await _change(draft, partial(_leave_group, user=user, chat=chat))


class _Groups:
    """Finds who has left a group, by what a departure removes from the store."""

    def __init__(self, draft: Draft, present: Replaced) -> None:
        self._draft, self._present = draft, present
        self._known: dict[int, tuple[int, set[int], set[int]]] = {}

    async def has_left(self, saved: Person, now: Person, chat: int) -> bool:
        """A missing `seen_in` is no proof by itself: a restore into an empty store drops it too."""
        if chat not in now.groups:
            return False
        if chat not in self._known:
            self._known[chat] = await self._read(chat)
        present_id, listed_then, listed_now = self._known[chat]
        was_in = chat in saved.seen_in or saved.id in listed_then
        return was_in and not (now.id in listed_now or {chat, present_id} & {*now.seen_in})

    async def _read(self, chat: int) -> tuple[int, set[int], set[int]]:
        """The group's present id, whom it lists in the backup, and whom it lists now."""
        saved = (await self._draft.load(Group, keys.key(Group, chat))).document
        now = await self._present.document(Group, chat)
        if now and now.moved_to:
            now = await self._present.document(Group, now.moved_to)
        return now.id if now else chat, _listed_in(saved), _listed_in(now)


def _listed_in(group: Group | None) -> set[int]:
    return {*group.names, *group.waiting, *group.told} if group else set()


async def _leave_group(tx: Transaction, user: int, chat: int) -> None:
    """Do to the backup what the person's departure did to the store."""
    for id in {chat, (await tx.group(chat)).id}:  # The group may have had two ids.
        await people.leave_group(tx, user, id)


async def _keep_track_of_messages(draft: Draft, present: Replaced) -> None:
    """Only a room knows its messages' ids, and the restore is about to replace it."""
    async for document, shown in present.rooms():
        if keys.of_room(document.id) in draft:  # It goes back, so its newer messages are untrue.
            draft.delete_messages(document.id, [*shown.messages.values(), *shown.to_delete])
        else:
            users = document.room.people
            draft.sent += (
                Sent(one.chat, one.id) for one in messages_of(shown) if one.chat in users
            )
