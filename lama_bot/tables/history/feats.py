"""Feats: achievements in a finished game, detected from its moves."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from engine import Game, Level, Move, RoundEnded, worth
from engine.game import HAND_SIZE, LIMIT
from engine.history import Step
from lama_bot.tables.history.record import GameRecord

RUN = 3  # Cards.
HERD = 4  # Lamas.
HAT_TRICK = 3  # Rounds.
BARGAIN_CARDS, BARGAIN_POINTS = 5, 5
COMEBACK = 15  # Points behind the leader.
OWN_SHARE = 0.9  # The share of a seat's moves that a person must make, for a whole-game feat.


class Feat(StrEnum):
    """Each value names the messages `feat-<value>` and `feat-<value>-means`."""

    CLEAN_SWEEP = "clean-sweep"
    HOME_RUN = "home-run"
    HERD = "herd"
    BARGAIN = "bargain"
    HAT_TRICK = "hat-trick"
    COMEBACK = "comeback"
    SPOTLESS = "spotless"
    GIANT_SLAYER = "giant-slayer"


@dataclass(frozen=True)
class _OwnRound:
    """A round in which a person made all of their seat's moves."""

    seat: int
    steps: list[Step]  # Only this seat's steps.
    sheet: RoundEnded

    @property
    def went_out(self) -> bool:
        return self.sheet.went_out == self.seat


def earned(record: GameRecord, user: int, won: bool, level: Level) -> list[Feat]:
    """Return the feats that this person earned. `level` is the level of the table's computers."""
    rounds = _own_rounds(record, user)
    feats = {feat for feat, happened in _IN_A_ROUND.items() if any(map(happened, rounds))}
    if _longest_streak([own.sheet.round for own in rounds if own.went_out]) >= HAT_TRICK:
        feats.add(Feat.HAT_TRICK)
    # A win only because a rival left earns no feat: the seat must have the best score too.
    if won and (seat := _own_seat(record, user)) in record.game.winners and seat is not None:
        feats |= _of_a_win(record, seat, level)
    return [feat for feat in Feat if feat in feats]


def _swept(own: _OwnRound) -> bool:
    return own.went_out and len(own.steps) == HAND_SIZE


def _ran_home(own: _OwnRound) -> bool:
    alone = [step for step in own.steps if step.before.folded.count(False) == 1]
    last = alone[-RUN:]
    return own.went_out and len(last) == RUN and all(step.moved.move.card for step in last)


def _herded(own: _OwnRound) -> bool:
    return sum(step.moved.move is Move.LAMA for step in own.steps) >= HERD


def _bargained(own: _OwnRound) -> bool:
    hand, folded = own.sheet.hands[own.seat], own.steps[-1].moved.move is Move.FOLD
    return folded and len(hand) >= BARGAIN_CARDS and worth(hand) <= BARGAIN_POINTS


_IN_A_ROUND: dict[Feat, Callable[[_OwnRound], bool]] = {
    Feat.CLEAN_SWEEP: _swept,
    Feat.HOME_RUN: _ran_home,
    Feat.HERD: _herded,
    Feat.BARGAIN: _bargained,
}


def _of_a_win(record: GameRecord, seat: int, level: Level) -> set[Feat]:
    game, others = record.game, [holder for holder in record.holders if holder.seat != seat]
    duel_with_hard = len(others) == 1 and others[0].computer and level is Level.HARD
    happened = {
        Feat.COMEBACK: _was_far_behind(game, seat),
        Feat.SPOTLESS: game.limit > 1 and not any(sheet.scores[seat] for sheet in game.sheets),
        Feat.GIANT_SLAYER: duel_with_hard and game.limit >= LIMIT,
    }
    return {feat for feat, did in happened.items() if did}


def _was_far_behind(game: Game, seat: int) -> bool:
    standings = (sheet.scores for sheet in game.sheets)
    return any(scores[seat] == max(scores) >= min(scores) + COMEBACK for scores in standings)


def _own_rounds(record: GameRecord, user: int) -> list[_OwnRound]:
    found = []
    for round in record.rounds:
        for seat in {holder.seat for holder in record.holders if holder.user == user}:
            steps = [step for step in round.steps if step.moved.seat == seat]
            if round.sheet and steps and all(record.chose(user, step) for step in steps):
                found.append(_OwnRound(seat, steps, round.sheet))
    return found


def _own_seat(record: GameRecord, user: int) -> int | None:
    """This person's seat, if they made nearly all of its moves themselves."""
    if not record.is_whole:
        return None
    seat = next(holder.seat for holder in reversed(record.holders) if holder.user == user)
    steps = [step for round in record.rounds for step in round.steps if step.moved.seat == seat]
    own = sum(record.chose(user, step) for step in steps)
    return seat if own >= OWN_SHARE * len(steps) else None


def _longest_streak(rounds: list[int]) -> int:
    streaks = groupby(round - place for place, round in enumerate(rounds))
    return max((len(list(streak)) for _, streak in streaks), default=0)
