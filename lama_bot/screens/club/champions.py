"""A group's champions, under `/top`."""

from typing import NamedTuple

from lama_bot.chats.messages import Screen, bold, screen
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.screens.buttons import button, turning
from lama_bot.screens.dates import date_name, month_name
from lama_bot.screens.names import label, row
from lama_bot.tables.records.champions import Title
from lama_bot.tables.records.leaderboards import PAGE_LENGTH


class Titles(NamedTuple):
    rows: list[tuple[str, str]]  # Each champion, and when.
    number: int
    is_last: bool


def champions(say: Voice, titles: list[Title], part: int) -> Screen:
    listed = part_of_titles(say, titles, part)
    return screen(
        [bold(f"🏆 {say('button-champions')}"), *(row(say, *cells) for cells in listed.rows)],
        [say("champions-means")],
        keyboard=[
            turning(say, listed.number, listed.is_last, actions.ShowChampions),
            [button(say("button-rating"), actions.ShowRating(0))],
        ],
    )


def part_of_titles(say: Voice, titles: list[Title], part: int) -> Titles:
    last_part = max(0, len(titles) - 1) // PAGE_LENGTH
    part = max(0, min(part, last_part))
    rows = [_cells(say, title) for title in titles[part * PAGE_LENGTH :][:PAGE_LENGTH]]
    return Titles(rows, part, part == last_part)


def _cells(say: Voice, title: Title) -> tuple[str, str]:
    name = label(say, title.name, title.twin)
    if title.is_of_month:
        return f"📅 {name}", month_name(say, title.at)
    return f"🏆 {name}", date_name(say, title.at)
