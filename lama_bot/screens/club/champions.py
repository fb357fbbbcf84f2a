"""A group's champions, under `/top`."""

from lama_bot.chats.messages import Screen, bold, screen
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.screens.buttons import button, turning
from lama_bot.screens.dates import date_name, month_name
from lama_bot.screens.names import label, row
from lama_bot.tables.records.champions import Title
from lama_bot.tables.records.leaderboards import PAGE_LENGTH


def champions(say: Voice, titles: list[Title], part: int) -> Screen:
    last_part = max(0, len(titles) - 1) // PAGE_LENGTH
    part = max(0, min(part, last_part))
    rows = [_row(say, title) for title in titles[part * PAGE_LENGTH :][:PAGE_LENGTH]]
    return screen(
        [bold(f"🏆 {say('button-champions')}"), *rows],
        [say("champions-means")],
        keyboard=[
            turning(say, part, part == last_part, actions.ShowChampions),
            [button(say("button-rating"), actions.ShowRating(0))],
        ],
    )


def _row(say: Voice, title: Title) -> str:
    name = label(say, title.name, title.twin)
    if title.is_of_month:
        return row(say, f"📅 {name}", month_name(say, title.at))
    return row(say, f"🏆 {name}", date_name(say, title.at))
