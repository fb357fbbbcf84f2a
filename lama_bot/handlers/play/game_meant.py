"""Which game a typed move is for. A move must never land in a game that its player did not mean."""

from lama_bot.handlers.context import Context
from lama_bot.tables.model import MINUTE
from lama_bot.tables.play.table import Table, tables_among

RECENT_SECONDS = 10 * MINUTE


async def tables_in_mind(context: Context) -> list[Table]:
    """The person's running games, and those that have just ended: a late move may be for one."""
    tx, person = context.tx, await context.person()
    ended = [id for id, at in person.past_tables.items() if tx.now - at < RECENT_SECONDS]
    tables = tables_among(await tx.rooms([*person.tables, *ended]))
    return [table for table in tables if any(seat.user == person.id for seat in table.players)]


def plainly_meant(context: Context, tables: list[Table]) -> Table | None:
    """The game in which the person acted last, unless another has called them since.

    None means doubt: two games are recent, or none is and an older one waits too.
    """
    if len(tables) == 1:
        return tables[0]
    user = context.user.id
    contacts = {table.id: context.tx.chat_state(table).contact(user) for table in tables}

    def heard_of_at(table: Table) -> float:
        contact = contacts[table.id]
        return max(contact.acted_at, contact.called_at, 0 if table.is_open else table.since)

    last = max(tables, key=lambda table: contacts[table.id].acted_at)
    acted_at = contacts[last.id].acted_at
    candidates = [one for one in tables if one is last or contacts[one.id].called_at > acted_at]
    recent = [one for one in candidates if context.tx.now - heard_of_at(one) < RECENT_SECONDS]
    if recent:
        return recent[0] if len(recent) == 1 else None
    latest = max(tables, key=heard_of_at)
    others_wait = any(table.waits_on(user) for table in tables if table is not latest)
    return None if others_wait else latest
