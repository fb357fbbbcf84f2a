"""What a restore must not undo: erasures and bans. A backup is amended before it is written."""

from collections.abc import Awaitable, Callable
from functools import partial

from lama_bot.service import people
from lama_bot.service.actor import Restrictions
from lama_bot.service.endings import follow_changes
from lama_bot.store.admin.draft import Draft
from lama_bot.store.transaction import Transaction
from lama_bot.tables.access import Access, Verdict
from lama_bot.tables.records.erasures import Erasures


async def amend(draft: Draft, erasures: Erasures, access: Access) -> None:
    """`erasures` and `access` are the ones that are stored now."""

    async def change(work: Callable[[Transaction], Awaitable[None]]) -> None:
        with draft.transaction() as tx:
            await work(tx)
            await follow_changes(tx, on_game_counted=lambda: None)

    with draft.transaction() as tx:
        named = {*draft.people(), *(await tx.access()).names}
        erased = _erased_since(named, await tx.erasures(), erasures)
        (await tx.erasures()).merge(erasures)
    for user in erased:
        await change(partial(people.remove_data, user=user))
    await change(partial(_keep_out, present=access))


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
