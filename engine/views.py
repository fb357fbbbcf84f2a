"""What an onlooker and what a seat may know. A view is built by adding, never by hiding."""

from dataclasses import dataclass, field
from typing import Any

from engine.cards import Card, Move
from engine.events import Moved, RoundEnded
from engine.game import LIMIT, Game, Rules, legal_moves


@dataclass(frozen=True, slots=True)
class PublicView:
    rules: Rules
    round: int
    turn: int
    top: Card
    pile_size: int
    can_draw: bool  # For the player on turn.
    discards: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    folded: tuple[bool, ...]
    scores: tuple[int, ...]
    moves: tuple[Moved, ...] = field(repr=False)  # This round's.
    sheets: tuple[RoundEnded, ...] = field(repr=False)
    winners: tuple[int, ...]
    limit: int = field(default=LIMIT, kw_only=True)


@dataclass(frozen=True, slots=True)
class View(PublicView):
    seat: int
    hand: tuple[Card, ...] = field(repr=False)
    legal: tuple[Move, ...] = field(repr=False)


def public_view(game: Game) -> PublicView:
    return PublicView(**_on_the_table(game, None))


def view(game: Game, seat: int) -> View:
    if not 0 <= seat < len(game.hands):
        raise ValueError(f"this game has seats 0 to {len(game.hands) - 1}, not {seat}")
    legal = legal_moves(game, seat)
    return View(**_on_the_table(game, seat), seat=seat, hand=game.hands[seat], legal=legal)


def _on_the_table(game: Game, seat: int | None) -> dict[str, Any]:
    return {
        "rules": game.rules,
        "round": game.round,
        "turn": game.turn,
        "top": game.discards[-1],
        "pile_size": len(game.pile),
        "can_draw": game.can_draw,
        "discards": game.discards,
        "hand_sizes": tuple(map(len, game.hands)),
        "folded": game.folded,
        "scores": game.scores,
        "moves": tuple([moved.seen_by(seat) if moved.drawn else moved for moved in game.moves]),
        "sheets": game.sheets,
        "winners": game.winners,
        "limit": game.limit,
    }
