"""The owner's `/status`."""

from typing import NamedTuple

from lama_bot.chats.screen import Screen, bold, screen
from lama_bot.locales import Voice
from lama_bot.screens.admin import notices
from lama_bot.screens.names import row, title

MB = 2**20


class Process(NamedTuple):
    version: str
    uptime: float


class Regular(NamedTuple):
    id: int
    name: str
    tables: int


class Figures(NamedTuple):
    groups: int
    people: int
    running: int
    lobbies: int
    games: dict[str, int]  # By month and day, up to today.
    floods: int
    commands: int
    quota: int | None
    closed_until: str | None
    used_bytes: int | None
    limit_bytes: int | None
    busiest_groups: list[Regular]
    busiest_people: list[Regular]
    waiting: list[int]


def whole(say: Voice, process: Process, figures: Figures) -> Screen:
    games = list(figures.games.values())
    closed = figures.closed_until
    groups = [_row(say, title(say, group.name), group) for group in figures.busiest_groups]
    people = [
        _row(say, notices.name(say, person.name), person) for person in figures.busiest_people
    ]
    return screen(
        [_heading(say, process)],
        [
            say("status-users", groups=figures.groups, people=figures.people),
            say("status-games", today=games[-1], week=sum(games[-7:])),
            say("status-open", games=figures.running, lobbies=figures.lobbies),
            say("status-floods", count=figures.floods),
        ],
        [
            _commands(say, figures),
            say("status-closed", date=closed) if closed else "",
            _memory(say, figures),
        ],
        [bold(say("status-busiest-groups")), *groups] if groups else [],
        [bold(say("status-busiest-people")), *people] if people else [],
        [say("status-waiting", ids=notices.ids(figures.waiting))] if figures.waiting else [],
    )


def without_redis(say: Voice, process: Process, problem: str) -> Screen:
    trouble = [say("status-no-redis"), notices.quoted(problem)]
    return screen([_heading(say, process)], trouble)


def chart_caption(say: Voice, figures: Figures) -> Screen:
    return screen([say("status-chart", days=len(figures.games), games=sum(figures.games.values()))])


def _heading(say: Voice, process: Process) -> str:
    uptime = notices.duration(say, process.uptime)
    return bold(say("status-heading", version=process.version, time=uptime))


def _row(say: Voice, name: str, regular: Regular) -> str:
    return row(say, str(regular.tables), notices.with_id(say, name, regular.id))


def _commands(say: Voice, figures: Figures) -> str:
    spent, quota = figures.commands, figures.quota
    if not quota:
        return say("status-commands", spent=spent)
    return say("status-commands-of", spent=spent, quota=quota, percent=100 * spent // quota)


def _memory(say: Voice, figures: Figures) -> str:
    used, limit = figures.used_bytes, figures.limit_bytes
    if used is None:
        return say("status-memory-unknown")
    megabytes = round(used / MB, 1)
    if not limit:
        return say("status-memory", used=megabytes)
    percent = 100 * used // limit
    return say("status-memory-of", used=megabytes, limit=round(limit / MB), percent=percent)
