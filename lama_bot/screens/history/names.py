"""The names of those who had a seat."""

from collections.abc import Iterable

from lama_bot.locales import Voice
from lama_bot.screens.names import apart, distinct, label
from lama_bot.tables.history.holders import SeatHolder


def stint_names(say: Voice, stints: Iterable[SeatHolder]) -> list[str]:
    return distinct(
        apart(say, f"🤖 {stint.name}") if stint.computer else label(say, stint.name, stint.twin)
        for stint in stints
    )
