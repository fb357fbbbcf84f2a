"""A game's journal, in parts that each fit a message."""

from engine import Move, RoundEnded
from lama_bot.chats.messages import Button, Screen, bold, copyable, screen
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.screens.buttons import button, review_button
from lama_bot.screens.cards import face, faces
from lama_bot.screens.names import apart, direction_mark, holder_names, row, title
from lama_bot.tables.history.journal import Journal, JournalHand, JournalMove, JournalRound

# Telegram allows 4,096 UTF-16 units a message. The rest is for the heading and the proof.
PAGE_UNITS = 3200
LONGEST_CODE = 1000  # A longer game code is split over the journal's last parts.

Paragraph = list[str]


def part_of_journal(say: Voice, journal: Journal, part: int | None = None) -> Screen:
    """If `part` is None, show the last part of a running game, or the first of an ended game."""
    names = holder_names(say, journal.holders)
    rounds = [_round(say, round, names) for round in journal.rounds]
    code = journal.proof.code or ""
    if len(code) <= LONGEST_CODE:
        parts = _parts(rounds, PAGE_UNITS - len(code))
    else:
        parts = [*_parts(rounds, PAGE_UNITS), *([[copyable(part)]] for part in _pieces(code))]
    if part is None:
        part = 0 if journal.is_over else len(parts) - 1
    part = max(0, min(part, len(parts) - 1))
    return screen(
        [
            bold(say("journal-title")),
            row(say, title(say, journal.title)) if journal.title is not None else "",
            say("journal-page", page=part + 1, pages=len(parts)) if len(parts) > 1 else "",
            "" if journal.is_whole else say("journal-partial"),
        ],
        *parts[part],
        _proof(say, journal, names),
        keyboard=[_part_buttons(say, journal.id, part, len(parts)), [_way_on(say, journal)]],
    )


def _round(say: Voice, round: JournalRound, names: list[str]) -> Paragraph:
    if round.top:
        heading = say("journal-round", round=round.round, top=face(round.top))
    else:
        heading = say("journal-round-lost", round=round.round)
    by_seat = [names[holder] for holder in round.holders]
    sheet = _sheet(say, round.sheet, by_seat) if round.sheet else []
    return [bold(heading), *_entries(say, round.entries, names), *sheet]


def _entries(say: Voice, entries: list[JournalMove | JournalHand], names: list[str]) -> Paragraph:
    """Group the moves into lines. A new line starts when a player moves again."""
    lines: list[list[str]] = []
    movers: set[int] = set()  # The players who have a move in the last line.
    for entry in entries:
        if isinstance(entry, JournalHand):
            lines.append([say("journal-cards", cards=faces(entry.cards))])
            movers = set()
            continue
        if not movers or entry.by in movers:
            lines.append([])
            movers = set()
        lines[-1].append(_move(say, entry, names[entry.by]))
        movers.add(entry.by)
    return [row(say, *line) for line in lines]


def _move(say: Voice, made: JournalMove, name: str) -> str:
    if made.move.card:
        text = f"{name}\xa0{face(made.move.card)}"
    elif made.drawn:
        text = say("journal-drew-card", name=name, card=face(made.drawn))
    else:
        text = say("journal-drew" if made.move is Move.DRAW else "journal-folded", name=name)
    return say("journal-made-for", move=text) if made.made_for else text


def _sheet(say: Voice, sheet: RoundEnded, names: list[str]) -> Paragraph:
    if sheet.went_out is None:
        ending = say("journal-all-folded")
    else:
        ending = say("journal-went-out", name=names[sheet.went_out])
    lines = [ending]
    for seat, name in enumerate(names):
        gain = apart(say, f"{sheet.points[seat]:+}")
        scored = say("sheet-row", name=name, gain=gain, score=sheet.scores[seat])
        lines.append(row(say, scored, faces(sheet.hands[seat], direction_mark(say))))
    return lines


def _proof(say: Voice, journal: Journal, names: list[str]) -> Paragraph:
    fingerprint, seed, code = journal.proof
    lines = [say("journal-fingerprint"), copyable(fingerprint)]
    if not seed:
        return [*lines, say("why-daily-is-secret") if journal.is_over else say("journal-promise")]
    lines += [say("journal-seed"), copyable(seed)]
    if not code:
        return lines
    first_holders = [n for n, holder in enumerate(journal.holders) if holder.start == 0]
    by_seat = {journal.holders[n].seat: names[n] for n in first_holders}
    seats = ", ".join(f"{seat + 1}\xa0{name}" for seat, name in sorted(by_seat.items()))
    return [
        *lines,
        say("journal-code"),
        copyable(code) if len(code) <= LONGEST_CODE else say("journal-code-at-end"),
        say("journal-check", seats=seats),
    ]


def _parts(paragraphs: list[Paragraph], units: int) -> list[list[Paragraph]]:
    """Fill each part with whole rounds. Split a round only if it is longer than a part."""
    parts: list[list[Paragraph]] = [[]]
    room = units
    for paragraph in paragraphs:
        if parts[-1] and sum(map(_units, paragraph)) > room:
            parts.append([])
            room = units
        parts[-1].append([])
        for line in paragraph:
            if _units(line) > room:
                parts.append([[]])
                room = units
            parts[-1][-1].append(line)
            room -= _units(line)
    return parts


def _units(line: str) -> int:
    """The line's length in UTF-16 units, as Telegram counts, plus two for line breaks."""
    return len(line.encode("utf-16-le")) // 2 + 2


def _pieces(code: str) -> list[str]:
    return [code[start : start + PAGE_UNITS] for start in range(0, len(code), PAGE_UNITS)]


def _part_buttons(say: Voice, id: str, part: int, parts: int) -> list[Button | None]:
    earlier = button(say("button-earlier"), actions.ShowJournalPart(id, part - 1))
    later = button(say("button-later"), actions.ShowJournalPart(id, part + 1))
    return [earlier if part else None, later if part < parts - 1 else None]


def _way_on(say: Voice, journal: Journal) -> Button:
    """Review, or in a running game Back to the game, as the journal pushes the hand off screen."""
    if journal.is_over:
        return review_button(say, journal.id)
    return button(say("button-back-to-game"), actions.BackToGame(journal.id), style="primary")
