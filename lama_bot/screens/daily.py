"""The daily deal: a person's result, and a group's ranking."""

from collections.abc import Container

from lama_bot.chats.messages import Button, Screen, bold, dotted, screen
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.screens.buttons import Link, Links, button, link, share_link, turning
from lama_bot.screens.names import row, signed
from lama_bot.screens.records import ranked_names
from lama_bot.tables.records.daily import Attempt, DailyRanking, date_of
from lama_bot.tables.records.leaderboards import Row, part_of


def play_button(say: Voice) -> Button:
    return button(say("button-daily"), actions.Daily())


def result(say: Voice, attempt: Attempt) -> list[str]:
    if attempt.score is None:
        return [say("daily-stopped")]
    return [
        say("daily-score", score=signed(say, attempt.score), par=signed(say, attempt.par)),
        say("daily-means"),
        say("daily-streak", count=attempt.streak),
        say("daily-late") if attempt.is_late else "",
    ]


def played(say: Voice, attempt: Attempt) -> list[str]:
    return [say("daily-played"), *filter(None, result(say, attempt) if attempt.table else ())]


def already_played(say: Voice, attempt: Attempt, links: Links) -> Screen:
    solo = button(say("button-solo"), actions.Open())
    return screen(played(say, attempt), keyboard=[[share_button(say, attempt, links)], [solo]])


def share_button(say: Voice, attempt: Attempt | None, links: Links) -> Button | None:
    """The line has the score, the par and the streak, and nothing of the cards."""
    if not attempt or attempt.score is None:
        return None
    line = dotted(
        f"🦙 {say('name-daily')} {date_of(attempt.day)}",
        say("daily-score", score=signed(say, attempt.score), par=signed(say, attempt.par)),
        say("daily-streak", count=attempt.streak),
    )
    return Button(say("page-share"), url=share_link(link(links.bot, Link.DAILY, "today"), line))


def ranking(
    say: Voice, scores: DailyRanking, today: int, number: int, banned: Container[int]
) -> Screen:
    paragraphs, parts = [], []
    for day, heading in ((today, say("daily-today")), (today - 1, say("daily-yesterday"))):
        of_day = scores.by_day.get(day, {}).items()
        rows = [
            Row(user, one.name, one.twin, one.score, 0, 0)
            for user, one in of_day
            if user not in banned
        ]
        part = part_of(rows, number)
        lines = [
            row(say, name, signed(say, int(one.figure or 0)))
            for one, name in ranked_names(say, part)
        ]
        paragraphs.append([bold(heading), *(lines or [say("daily-nobody")])])
        parts.append(part)
    longest = max(parts, key=lambda part: part.people)
    return screen(
        [bold(f"📅 {say('name-daily')}"), say("daily-intro")],
        *paragraphs,
        keyboard=[
            turning(say, longest.number, longest.is_last, actions.ShowDailyScores),
            [button(say("button-solo"), actions.Daily(), style="success")],
            [button(say("button-rating"), actions.ShowRating(0))],
        ],
    )
