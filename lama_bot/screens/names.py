"""How people, groups and tables are named on a screen."""

from collections.abc import Iterable

from lama_bot.chats.messages import dotted
from lama_bot.chats.state import Place
from lama_bot.locales import Voice
from lama_bot.tables.names import NAME_WIDTH, TITLE_WIDTH, looks, tidy
from lama_bot.tables.room import Presence, Seat, SeatHolder

MOST_LISTED = 2


def title(say: Voice, text: str) -> str:
    return apart(say, tidy(text, TITLE_WIDTH, 0) or say("untitled"))


def whereabouts(say: Voice, place: Place | None, number: int | None = None) -> str:
    """The group's title and the table's number, to show which game a private message is about."""
    return dotted(title(say, place.title) if place else "", table_name(say, number))


def table_name(say: Voice, number: int | None) -> str:
    return say("table-number", number=number) if number else ""


def label(say: Voice, name: str, twin: int = 1) -> str:
    number = f" ({twin})" if twin > 1 else ""
    return apart(say, (tidy(name, NAME_WIDTH - len(number) // 2) or say("nameless")) + number)


def distinct(labels: Iterable[str]) -> list[str]:
    """Add a number after any label that looks the same as an earlier label."""
    shown: dict[str, str] = {}
    for base in labels:
        name, copies = base, 1
        while looks(name) in shown:
            copies += 1
            name = f"{base} ({copies})"
        shown[looks(name)] = name
    return list(shown.values())


def seat_names(say: Voice, seats: Iterable[Seat]) -> list[str]:
    return distinct(seat_name(say, seat) for seat in seats)


def seat_name(say: Voice, seat: Seat) -> str:
    if seat.presence is Presence.COMPUTER:
        return apart(say, f"🤖 {seat.name}")
    return label(say, seat.name, seat.twin)


def a_few(say: Voice, names: list[str]) -> str:
    """List the first names and count the rest, so that the text fits in a pop-up."""
    listed = ", ".join(label(say, name) for name in names[:MOST_LISTED])
    unlisted = len(names) - MOST_LISTED
    return f"{listed} +{unlisted}" if unlisted > 0 else listed


def row(say: Voice, *parts: str) -> str:
    """Join parts into a line. Add a direction mark, as names and digits may not set a direction."""
    return direction_mark(say) + dotted(*parts)


def direction_mark(say: Voice) -> str:
    """An invisible right-to-left mark. It stops adjacent cards from being shown as one number."""
    return "\u200f" * say.is_right_to_left


def apart(say: Voice, text: str) -> str:
    """Isolate a name or signed number, so that right-to-left text around it cannot reorder it."""
    return f"\u2068{text}\u2069" if say.is_right_to_left else text


def holder_names(say: Voice, holders: Iterable[SeatHolder]) -> list[str]:
    return distinct(
        apart(say, f"🤖 {holder.name}") if holder.computer else label(say, holder.name, holder.twin)
        for holder in holders
    )
