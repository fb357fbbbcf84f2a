"""One message for all of a group's tables."""

from lama_bot.chats.messages import Button, Screen, bold, dotted, screen
from lama_bot.chats.state import Place
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.screens.buttons import Links, button
from lama_bot.screens.names import holder_names, row, table_name, title
from lama_bot.tables.scoreboard import Listing, Scoreboard, Summary


def scoreboard(board: Scoreboard, place: Place, links: Links) -> Screen:
    say = Voice(board.options.language)
    heading = bold(dotted(f"🦙 {title(say, place.title)}", say("tables", count=len(board.tables))))
    paragraphs = [[heading], *(table_lines(say, table) for table in board.tables)]
    if not board.running:
        return screen(*paragraphs)
    return screen(
        *paragraphs,
        [say("scoreboard-note")],
        keyboard=[[links.group_button(say, _quick_first(board)[0].id)], seat_buttons(say, board)],
    )


def seat_buttons(say: Voice, listing: Listing) -> list[Button | None]:
    """My cards names one table, and leads each player to their own."""
    if not (running := _quick_first(listing)):
        return []
    free = next((table for table in running if table.has_free_seat), None)
    return [
        button(say("button-my-cards"), actions.MyCards(running[0].id)),
        button(say("button-take-seat"), actions.TakeSeat(free.id)) if free else None,
    ]


def _quick_first(listing: Listing) -> list[Summary]:
    return sorted(listing.running, key=lambda table: table.is_slow)


def table_lines(say: Voice, table: Summary) -> list[str]:
    number = bold(table_name(say, table.number))
    names = holder_names(say, (entry.holder for entry in table.entries))
    if table.ending and names:
        winners = say("winners", names=", ".join(names), count=len(names))
        return [row(say, number, winners, say("points-short", count=table.entries[0].points))]
    if table.ending:
        return [row(say, number, say("already-over"))]
    if table.round > 1:
        named = zip(names, table.entries, strict=True)
        names = [f"{name}\xa0{entry.points}" for name, entry in named]
    return [
        row(say, number, say("scoreboard-round", round=table.round)),
        row(say, ", ".join(names)),
    ]
