"""A game so far, as one of its players may know it. Like a view, it is built by adding."""

from typing import NamedTuple

from engine import Card, Move, RoundEnded
from engine.codes import SEED, encode, fingerprint
from engine.history import Round, Step
from lama_bot.tables.history.holders import SeatHolder
from lama_bot.tables.history.record import GameRecord


class JournalMove(NamedTuple):
    by: int  # Which stint.
    move: Move
    drawn: Card | None  # Only if the reader drew it.
    made_for: bool  # The clock or a stand-in made it.


class JournalHand(NamedTuple):
    """The reader's cards as they first saw them: at a deal, or on taking over a seat."""

    cards: tuple[Card, ...]


class JournalRound(NamedTuple):
    """One round."""

    round: int
    top: Card | None  # The card turned up. None if the round's moves were not kept.
    entries: list[JournalMove | JournalHand]
    sheet: RoundEnded | None
    holders: list[int]  # By seat: which stint had it at the round's end.


class Proof(NamedTuple):
    fingerprint: str
    seed: str | None = None  # Only once the game is over.
    code: str | None = None  # Likewise, and only if all of its moves were kept.


class Journal(NamedTuple):
    id: str
    title: str | None
    stints: list[SeatHolder]
    chapters: list[JournalRound]
    is_over: bool
    is_whole: bool
    proof: Proof


def read_by(chronicle: GameRecord, reader: int) -> Journal:
    game = chronicle.game
    lost = game.sheets[: game.round - len(chronicle.rounds)]
    chapters = [
        JournalRound(sheet.round, None, [], sheet, _holders(chronicle, 0)) for sheet in lost
    ]
    for round in chronicle.rounds:
        if round.steps or not chronicle.is_over:
            chapters.append(_chapter(chronicle, round, reader))
    return Journal(
        id=chronicle.id,
        title=chronicle.title,
        stints=chronicle.stints,
        chapters=chapters,
        is_over=chronicle.is_over,
        is_whole=chronicle.is_whole,
        proof=_proof(chronicle),
    )


def code_of(chronicle: GameRecord) -> str | None:
    has_one = chronicle.is_over and chronicle.is_whole and SEED.fullmatch(chronicle.game.seed)
    return encode(chronicle.game) if has_one else None


def _proof(chronicle: GameRecord) -> Proof:
    seed = chronicle.game.seed
    if not chronicle.is_over:
        return Proof(fingerprint(seed))
    return Proof(fingerprint(seed), seed, code_of(chronicle))


def _chapter(chronicle: GameRecord, round: Round, reader: int) -> JournalRound:
    # A round that goes on ends with the position that waits for its next move.
    positions = [step.before for step in round.steps] + ([] if round.sheet else [chronicle.game])
    entries: list[JournalMove | JournalHand] = []
    for number, position in enumerate(positions, round.first):
        for seat in _seats_taken(chronicle, reader, number, is_deal=number == round.first):
            entries.append(JournalHand(position.hands[seat]))
        if number - round.first < len(round.steps):
            entries.append(_deed(chronicle, round.steps[number - round.first], reader))
    holders = _holders(chronicle, round.first + len(positions) - 1)
    return JournalRound(round.deal.round, round.deal.discards[0], entries, round.sheet, holders)


def _seats_taken(chronicle: GameRecord, reader: int, number: int, is_deal: bool) -> set[int]:
    """The seats whose cards are new to the reader as this move is due."""
    own = (stint for stint in chronicle.stints if stint.user == reader)
    new = {stint.seat for stint in own if is_deal or stint.start == number}
    return {seat for seat in new if chronicle.held(reader, seat, number)}


def _deed(chronicle: GameRecord, step: Step, reader: int) -> JournalMove:
    seat, move, drawn = step.moved
    return JournalMove(
        by=chronicle.holder(seat, step.number),
        move=move,
        drawn=drawn if chronicle.held(reader, seat, step.number) else None,
        made_for=step.number in chronicle.made_for,
    )


def _holders(chronicle: GameRecord, number: int) -> list[int]:
    return [chronicle.holder(seat, number) for seat in range(len(chronicle.game.hands))]
