"""How people, groups and tables are named on a screen."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import regex

from lama_bot.chats.messages import dotted, mention
from lama_bot.chats.state import Place
from lama_bot.locales import Voice
from lama_bot.tables.names import NAME_WIDTH, TITLE_WIDTH, looks, tidy
from lama_bot.tables.seats import Presence, Seat, SeatHolder

MOST_LISTED = 2
NAMES_CACHED = 1000  # A table also keeps its own, from move to move.
# Where Telegram would find a mention, a command, a hashtag or a link.
_LIVE = regex.compile(r"[@/#.](?=\S)|\$(?=[A-Z])")
_WORD_JOINER, _LEFT_TO_RIGHT, _ISOLATE = "\u2060", "\u200e", "\u2068"


def title(say: Voice, text: str) -> str:
    return _title(say.language, text)


@lru_cache(maxsize=NAMES_CACHED // 4)
def _title(language: str, text: str) -> str:
    say = Voice(language)
    return apart(say, inert(tidy(text, TITLE_WIDTH, 0)) or say("untitled"))


def whereabouts(say: Voice, place: Place | None, number: int | None = None) -> str:
    """The group's title and the table's number, to show which game a private message is about."""
    return dotted(title(say, place.title) if place else "", table_name(say, number))


def table_name(say: Voice, number: int | None) -> str:
    return say("table-number", number=number) if number else ""


def label(say: Voice, name: str, twin: int = 1) -> str:
    return _label(say.language, name, twin)


@lru_cache(maxsize=NAMES_CACHED)
def _label(language: str, name: str, twin: int) -> str:
    say = Voice(language)
    number = f" ({twin})" if twin > 1 else ""
    return apart(
        say, (inert(tidy(name, NAME_WIDTH - len(number) // 2)) or say("nameless")) + number
    )


def inert(text: str) -> str:
    """Add an invisible character wherever Telegram would make the text something to tap."""
    return _LIVE.sub(rf"\g<0>{_WORD_JOINER}", text)


def distinct(labels: Iterable[str]) -> list[str]:
    """Add a number after any label that looks the same as an earlier label."""
    return list(_distinct(tuple(labels)))


@lru_cache(maxsize=NAMES_CACHED // 4)
def _distinct(labels: tuple[str, ...]) -> tuple[str, ...]:
    shown: dict[str, str] = {}
    for base in labels:
        name, copies = base, 1
        while looks(name) in shown:
            copies += 1
            name = f"{base} ({copies})"
        shown[looks(name)] = name
    return tuple(shown.values())


def seat_names(say: Voice, seats: Iterable[Seat]) -> list[str]:
    return distinct(seat_name(say, seat) for seat in seats)


def seat_name(say: Voice, seat: Seat) -> str:
    if seat.presence is Presence.COMPUTER:
        return apart(say, f"🤖 {seat.name}")
    return label(say, seat.name, seat.twin)


def a_few(say: Voice, names: list[str], most: int = MOST_LISTED) -> str:
    """List the first names and count the rest, so that the text stays short."""
    listed = ", ".join(label(say, name) for name in names[:most])
    unlisted = len(names) - most
    return f"{listed} +{unlisted}" if unlisted > 0 else listed


def wins_so_far(say: Voice, seats: list[Seat], wins: dict[int, int]) -> str:
    """The running score of friends who play rematches."""
    people = [seat for seat in seats if seat.user]
    named = zip(seat_names(say, people), people, strict=True)
    tally = ", ".join(f"{name}\xa0{wins.get(seat.user or 0, 0)}" for name, seat in named)
    return say("wins-so-far", tally=tally) if any(wins.values()) else ""


def row(say: Voice, *parts: str) -> str:
    """Join parts into a line. Add a direction mark, as names and digits may not set a direction."""
    return direction_mark(say) + dotted(*parts)


def direction_mark(say: Voice) -> str:
    """An invisible right-to-left mark. It stops adjacent cards from being shown as one number."""
    return "\u200f" * say.is_right_to_left


def apart(say: Voice, text: str) -> str:
    """Isolate a name or signed number, so that it and the text around it keep their order."""
    if say.is_right_to_left:
        return f"\u2068{text}\u2069"
    # A line takes its direction from its first letter, and some apps ignore the isolation.
    return f"{_LEFT_TO_RIGHT}{text}{_LEFT_TO_RIGHT}" if _ISOLATE in text else text


def holder_names(say: Voice, holders: Iterable[SeatHolder]) -> list[str]:
    return distinct(
        apart(say, f"🤖 {holder.name}") if holder.computer else label(say, holder.name, holder.twin)
        for holder in holders
    )


def capitalised(text: str) -> str:
    """French has no capital after a colon, so its values get theirs only where they stand alone."""
    return text[:1].upper() + text[1:]


def signed(say: Voice, points: int) -> str:
    return apart(say, f"{points:+}".replace("-", "\u2212"))


def mentions(say: Voice, called: Sequence[Seat], among: Sequence[Seat]) -> str:
    """A line that notifies people who have no private chat. It is empty if there are none."""
    named = zip(among, seat_names(say, among), strict=True) if called else ()
    links = [mention(seat.user, name) for seat, name in named if seat.user and seat in called]
    return f"📣 {', '.join(links)}" if links else ""
