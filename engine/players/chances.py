"""What each move is worth. See `training/chances/`, which must compute the same.

One network estimates every move's chance. A small one corrects each estimate, knowing how far
`hard` rates that move below its own choice.
"""

from functools import cache
from importlib.resources import files
from math import tanh

from engine.cards import Move, choices
from engine.players import hard
from engine.players.features import features
from engine.players.network import Network
from engine.views import View

WEIGHTS = files("engine.players") / "chances.txt"
CORRECTION = files("engine.players") / "correction.txt"
# Of the features: the hand's cost and size, the scores, who is in, the rules and the round.
CONTEXT = (*range(21, 36), *range(72, 77))
WIDEST_GAP = 15
LEAD = 0.002  # The least by which the logit of `hard`'s move is above any other.


def chances(view: View) -> dict[Move, float]:
    """For each legal move, the seat's chance of winning if everybody then plays like `hard`.

    A shared win is split. The moves are in the order of `view.legal`, so off turn there are none.
    The move that `hard` makes always has the highest chance.
    """
    if not view.legal:
        return {}
    logits, best = _logits(view)
    # `hard` plays better than the estimates do, so where they disagree, it is right.
    ceiling = logits[best] - LEAD
    logits = {
        move: logit if move is best else min(logit, ceiling) for move, logit in logits.items()
    }
    return {move: (1 + tanh(logit / 2)) / 2 for move, logit in logits.items()}


def _logits(view: View) -> tuple[dict[Move, float], Move]:
    """Also returns the move that `hard` makes."""
    estimator, corrector = _networks()
    numbers, moves = features(view), choices(view.top)
    estimates = dict(zip(moves, estimator(numbers), strict=True))
    rated = hard.network()(numbers)
    ratings, usual = dict(zip(moves, rated, strict=True)), hard.best_move(view, rated)
    level, logits = estimates[usual], {}
    for move in view.legal:
        inputs = [
            *(numbers[place] for place in CONTEXT),
            *(move is other for other in moves),
            move is usual,
            level / 2,
            1 - tanh(level / 2) ** 2,
            tanh(estimates[move] - level) * 2,
            min(ratings[usual] - ratings[move], WIDEST_GAP) / 5,
        ]
        [correction] = corrector(inputs)
        logits[move] = estimates[move] + correction
    return logits, hard.obvious_move(view) or usual


@cache
def _networks() -> tuple[Network, Network]:
    return Network(WEIGHTS.read_text("ascii")), Network(CORRECTION.read_text("ascii"))
