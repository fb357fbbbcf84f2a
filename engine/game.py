"""The rules: a game is an immutable value, and a move gives the next one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from engine.cards import Card, Move, lot, shuffled, worth
from engine.events import Event, GameEnded, Moved, RoundEnded, shared_move

MIN_SEATS = 2
MAX_SEATS = 6
HAND_SIZE = 6
LIMIT = 40
BLACK_TOKEN = 10

T = TypeVar("T")


class Rules(StrEnum):
    BASIC = "basic"
    OFFICIAL = "official"  # Going out gives a token back.
    LITERAL = "literal"  # The last player in may draw.


class IllegalMove(ValueError):
    """The rules do not allow this move now."""


@dataclass(frozen=True, slots=True)
class Game:
    """The whole truth. The secrets are kept out of `repr`, and so out of logs."""

    rules: Rules
    seed: str = field(repr=False)
    turn: int
    hands: tuple[tuple[Card, ...], ...] = field(repr=False)
    pile: tuple[Card, ...] = field(repr=False)
    discards: tuple[Card, ...]
    folded: tuple[bool, ...]
    moves: tuple[Moved, ...] = field(repr=False)  # This round's.
    sheets: tuple[RoundEnded, ...] = field(repr=False)
    winners: tuple[int, ...] = ()
    limit: int = LIMIT  # The game ends once somebody has this many points.
    earlier_moves: tuple[Moved, ...] = field(default=(), repr=False)  # Those before this round.

    @property
    def history(self) -> tuple[Moved, ...]:
        """Every move of the game, in order."""
        return self.earlier_moves + self.moves

    @property
    def round(self) -> int:
        return len(self.sheets) + (not self.winners)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.sheets[-1].scores if self.sheets else (0,) * len(self.hands)

    @property
    def can_draw(self) -> bool:
        """Whether the player on turn may draw."""
        alone = self.folded.count(False) == 1
        return bool(self.pile) and (not alone or self.rules is Rules.LITERAL)


def new_game(seats: int, seed: str, rules: Rules = Rules.BASIC, limit: int = LIMIT) -> Game:
    """Deal the first round. The same seed and the same moves give the same game."""
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise ValueError(f"Lama takes {MIN_SEATS} to {MAX_SEATS} players, not {seats}")
    if limit < 1:
        raise ValueError(f"the limit must be at least 1 point, not {limit}")
    starter = lot(seed, "starter") % seats
    return replace(_deal(Rules(rules), seed, seats, starter, sheets=()), limit=limit)


def replay(seats: int, seed: str, rules: Rules, moves: Iterable[Move], limit: int = LIMIT) -> Game:
    """The game after these moves, each made by the seat on turn."""
    game = new_game(seats, seed, rules, limit)
    for move in moves:
        game, _ = apply(game, game.turn, move)
    return game


def dealt_again(game: Game, round: int, starter: int) -> Game:
    """One of a game's rounds before its first move, with no history."""
    dealt = _deal(game.rules, game.seed, len(game.hands), starter, game.sheets[: round - 1])
    return replace(dealt, limit=game.limit)


def legal_moves(game: Game, seat: int) -> tuple[Move, ...]:
    if game.winners or seat != game.turn:
        return ()
    fitting = game.discards[-1].followers
    plays = tuple(card.move for card in fitting if card in game.hands[seat])
    return (*plays, Move.DRAW, Move.FOLD) if game.can_draw else (*plays, Move.FOLD)


def apply(game: Game, seat: int, move: Move) -> tuple[Game, tuple[Event, ...]]:
    """Make a move. The one that ends a round also scores it and deals the next."""
    if move not in legal_moves(game, seat):
        raise IllegalMove(_why_not(game, seat, move))
    move = Move(move)
    hand, pile, discards, drawn = list(game.hands[seat]), game.pile, game.discards, None
    if move.card:
        hand.remove(move.card)
        discards += (move.card,)
    elif move is Move.DRAW:
        drawn, pile = pile[0], pile[1:]
        hand.append(drawn)
    moved = shared_move(seat, move, drawn)
    folded = _put(game.folded, seat, move is Move.FOLD)
    game = replace(
        game,
        turn=_next_in(folded, seat),
        hands=_put(game.hands, seat, tuple(sorted(hand))),
        pile=pile,
        discards=discards,
        folded=folded,
        moves=(*game.moves, moved),
    )
    if hand and not all(folded):
        return game, (moved,)
    game, ending = _end_round(game, last=seat)
    return game, (moved, *ending)


def _deal(
    rules: Rules, seed: str, seats: int, starter: int, sheets: tuple[RoundEnded, ...]
) -> Game:
    deck, dealt = shuffled(seed, len(sheets) + 1), seats * HAND_SIZE
    return Game(
        rules=rules,
        seed=seed,
        turn=starter,
        hands=tuple(tuple(sorted(deck[seat:dealt:seats])) for seat in range(seats)),
        pile=deck[dealt + 1 :],
        discards=(deck[dealt],),
        folded=(False,) * seats,
        moves=(),
        sheets=sheets,
    )


def _end_round(game: Game, last: int) -> tuple[Game, tuple[Event, ...]]:
    before = list(zip(game.hands, game.scores, strict=True))
    points = tuple(_points(game.rules, hand, score) for hand, score in before)
    scores = tuple(map(sum, zip(game.scores, points, strict=True)))
    sheet = RoundEnded(game.round, game.hands, points, scores, None if game.hands[last] else last)
    sheets = (*game.sheets, sheet)
    if max(scores) < game.limit:
        dealt = _deal(game.rules, game.seed, len(scores), last, sheets)
        return replace(dealt, limit=game.limit, earlier_moves=game.history), (sheet,)
    winners = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
    return replace(game, sheets=sheets, winners=winners), (sheet, GameEnded(winners))


def _points(rules: Rules, hand: tuple[Card, ...], score: int) -> int:
    if hand or rules is not Rules.OFFICIAL:
        return worth(hand)
    return -BLACK_TOKEN if score >= BLACK_TOKEN else -min(score, 1)


def _next_in(folded: tuple[bool, ...], seat: int) -> int:
    clockwise = (*range(seat + 1, len(folded)), *range(seat))
    return next((other for other in clockwise if not folded[other]), seat)


def _put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _why_not(game: Game, seat: int, move: Move) -> str:
    if game.winners:
        return "the game is over"
    if seat != game.turn:
        return f"it is the turn of seat {game.turn}, not of seat {seat}"
    if move == Move.DRAW:
        return "the last player in may not draw" if game.pile else "the draw pile is empty"
    if move not in tuple(Move):
        return f"{move!r} is not a move"
    top = game.discards[-1]
    if Move(move).card in top.followers:
        return "that card is not in the hand"
    return f"only {top.move} or {top.next.move} may be played on {top.move}"
