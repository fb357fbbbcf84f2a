"""A group's champions: each championship's winner, and each calendar month's leader."""

from datetime import UTC, datetime

from lama_bot.tables.model import Document, Model
from lama_bot.tables.records.leaderboards import Row


def month_of(time: float) -> str:
    """The UTC month, as "2027-01". These sort in the order of time."""
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m}"


def start_of_month(time: float) -> float:
    return datetime.strptime(month_of(time), "%Y-%m").replace(tzinfo=UTC).timestamp()


class Title(Model):
    user: int
    name: str
    twin: int = 1
    at: int
    is_of_month: bool = False  # It is held, and not yet won, until that month is over.


class Champions(Document):
    id: int
    titles: list[Title] = []

    def won(self, now: float) -> list[Title]:
        """The newest first."""
        this_month = month_of(now)
        won = (one for one in self.titles if not one.is_of_month or month_of(one.at) < this_month)
        return sorted(won, key=lambda title: -title.at)

    def set_leaders(self, rows: list[Row], now: float) -> tuple[set[int], set[int]]:
        """Note who leads this month's standings. Return who led before, and who does now."""
        month, best = month_of(now), max((row.figure or 0 for row in rows), default=0)
        held = [one for one in self.titles if one.is_of_month and month_of(one.at) == month]
        leaders = [row for row in rows if best and row.figure == best]
        before, after = {one.user for one in held}, {row.user for row in leaders}
        if before != after:
            self.titles = [one for one in self.titles if one not in held]
            self.titles += [
                Title(user=row.user, name=row.name, twin=row.twin, at=int(now), is_of_month=True)
                for row in leaders
            ]
        return before, after

    def erase(self, user: int) -> None:
        self.titles = [title for title in self.titles if title.user != user]
