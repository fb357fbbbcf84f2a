"""A person's statistics and a group's rankings on the page, in the chat's words."""

from collections.abc import Sequence

from lama_bot.locales import Voice
from lama_bot.screens import records
from lama_bot.screens.club.champions import part_of_titles
from lama_bot.screens.page import parts
from lama_bot.screens.page.parts import Json
from lama_bot.tables.history.feats import Feat
from lama_bot.tables.people import Person
from lama_bot.tables.records.champions import Title
from lama_bot.tables.records.leaderboards import Part, Span

SPANS = (None, *Span)  # By tab. None is the rating.
CHAMPIONS = len(SPANS)  # The last tab.
STATS = "stats_own"


def stats(say: Voice, person: Person, streak: int, titles: int) -> Json:
    paragraphs = records.figures(say, person.stats, streak, titles) if person.stats.games else []
    feats = [
        {
            "label": f"{'🏅' if feat in person.feats else '▫️'} {say(f'feat-{feat}')}",
            "detail": say(f"feat-{feat}-means"),
            "main": feat in person.feats,
        }
        for feat in sorted(Feat, key=lambda feat: feat not in person.feats)
    ]
    done = say("feats-done", count=len(person.feats), total=len(Feat))
    return parts.list_screen(
        STATS,
        [*(("", [_figure(line) for line in lines if line]) for lines in paragraphs), (done, feats)],
        heading=f"📊 {say('page-stats')}",
        intro="" if paragraphs else say("stats-none"),
    )


def ranking_button(say: Voice, room: str) -> Json:
    return parts.go_to(say("page-ranking"), _target(room, 0))


def top(say: Voice, room: str, group: str, tab: int, part: Part) -> Json:
    rows = [
        {"label": name, "detail": record, "figure": figure}
        for name, figure, record in records.top_rows(say, part)
    ]
    notes = [line for lines in records.top_notes(say, part, SPANS[tab]) for line in lines if line]
    return _ranking(say, room, group, tab, part.number, part.is_last, rows, notes)


def champions(say: Voice, room: str, group: str, titles: list[Title], part: int) -> Json:
    listed = part_of_titles(say, titles, part)
    rows = [{"label": name, "detail": when} for name, when in listed.rows]
    notes = [say("champions-means") if rows else say("page-no-champion")]
    return _ranking(say, room, group, CHAMPIONS, listed.number, listed.is_last, rows, notes)


def _ranking(
    say: Voice,
    room: str,
    group: str,
    tab: int,
    part: int,
    is_last: bool,
    rows: list[Json],
    notes: Sequence[str],
) -> Json:
    def turn_to(label: str, other_tab: int, other_part: int = 0) -> Json:
        return parts.go_to(label, _target(room, other_tab, other_part)) | {"replaces": True}

    names = [*(records.tab_name(say, span) for span in SPANS), say("button-champions")]
    previous = [turn_to(say("button-previous"), tab, part - 1)] if part else []
    following = [] if is_last else [turn_to(say("button-next"), tab, part + 1)]
    return parts.list_screen(
        _target(room, tab, part),
        [("", rows)],
        title=group,
        heading=f"🏆 {say('page-ranking')}",
        tabs=[turn_to(name, n) | {"chosen": n == tab} for n, name in enumerate(names)],
        notes=notes,
        buttons=[*previous, *following],
    )


def _target(room: str, tab: int, part: int = 0) -> str:
    return f"ranking_{room}_{part}_{tab}"


def _figure(line: str) -> Json:
    """The chat's "Games: 12" is a label and its figure. So is "Hard · 2 wins in 3 games"."""
    label, _, figure = line.partition(":" if ":" in line else " · ")
    return {"label": label.rstrip(), "figure": figure.strip()}
