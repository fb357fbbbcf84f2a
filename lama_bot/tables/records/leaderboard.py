"""People in the order of a figure, a page at a time. Equal figures share a rank."""

from math import ceil
from typing import NamedTuple

PAGE_LENGTH = 15


class Row(NamedTuple):
    user: int
    name: str
    twin: int
    figure: float | None  # Those who have none come last, and get no rank.
    wins: int
    games: int


class Page(NamedTuple):
    rows: list[Row]
    ranks: list[int]  # Of each row, from 1.
    number: int
    people: int  # On all the pages.

    @property
    def is_last(self) -> bool:
        return (self.number + 1) * PAGE_LENGTH >= self.people


def page_of(rows: list[Row], number: int) -> Page:
    """Return the page of this number, or the first or last if there is no such page."""
    rows = sorted(rows, key=lambda row: (row.figure is None, -(row.figure or 0), -row.wins))
    number = max(0, min(number, ceil(len(rows) / PAGE_LENGTH) - 1))
    shown = rows[number * PAGE_LENGTH : (number + 1) * PAGE_LENGTH]
    figures = [row.figure for row in rows]
    return Page(shown, [figures.index(row.figure) + 1 for row in shown], number, len(rows))
