"""Are the chances honest? Fresh games are played out to their very end, and the wins counted."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from training.arrays import Flags, Floats, Ints
from training.chances import whole_games
from training.chances.playouts import Greedy, Policy, finish_games
from training.chances.pricing import Pricing
from training.chances.tables import Style, Tables
from training.recipes import HARD
from training.simulator import Games, shuffled

TENTHS = 10
MISTAKE = 0.04
TABLES = 3072
WARM_UP_ROUNDS = 8  # Until the games no longer all stand at their start.
SHARE_TRIED = 0.2
STREAM = 0xF4E54  # No stream of numbers in training begins so, whatever an audit's seed.


class Trial(NamedTuple):
    """Claims, and what came of each."""

    claimed: Floats
    real: Floats


class Tenth(NamedTuple):
    """The moves whose claimed chance lay in one tenth of the range."""

    moves: int
    gap: float  # Their wins less their claims.
    error: float  # The gap's standard error.


class Audit:
    """Games of one size and limit, a third of them under each rule set."""

    def __init__(self, seats: int, limit: int, seed: int) -> None:
        self.seats, self.limit = seats, limit
        self.rng = np.random.default_rng([STREAM, seed, seats, limit])
        self.hard = Greedy(HARD.weights)
        self.pricing = Pricing()

    def chances(self, games: Games) -> Floats:
        return self.pricing.chances(games, games.playing, games.legal(games.playing))

    def calibration(self, count: int) -> list[Tenth]:
        """Have `hard` play this many games, and set some of its moves' chances against the end."""
        moves = whole_games.sample(self._new_games(count), self.hard, self.rng)
        claimed = _of(self.pricing.of_features(moves.features, moves.legal), moves.action)
        return tenths(moves.game, claimed, moves.wins)

    def mistakes(self, count: int, against: Style = Style.EASY) -> tuple[Trial, Trial]:
        """For this many of `easy`'s costly moves: their cost, and the best move's chance."""
        found, missing = [], count
        decisions = self._beginners_decisions(against)
        while missing:
            games, made = next(decisions)
            rows = self.rng.permutation(np.flatnonzero(self._costs(games, made) >= MISTAKE))
            rows = rows[:missing]
            found.append((games.take(rows), made[rows]))
            missing -= len(rows)
        games, made = _joined(found)
        chances = self.chances(games)
        after_best, after_made = self._wins(games, chances.argmax(axis=1), made)
        costs = Trial(self._costs(games, made), after_best - after_made)
        return costs, Trial(chances.max(axis=1), after_best)

    def match(self, player: Policy, opponent: Policy, count: int) -> Floats:
        """The player's share of the win in each of this many games. The starter is drawn."""

        def table(games: Games, which: Ints, legal: Flags) -> Ints:
            actions, first_seat = np.zeros_like(which), games.turn[which] == 0
            for policy, rows in ((player, first_seat), (opponent, ~first_seat)):
                if rows.any():
                    actions[rows] = policy(games, which[rows], legal[rows])
            return actions

        games = self._new_games(count)
        games.deal(shuffled(count, self.rng))
        return finish_games(games, table, np.arange(count), self.rng)[:, 0]

    def _new_games(self, count: int) -> Games:
        return whole_games.new_games(count, self.seats, self.limit, self.rng)

    def _beginners_decisions(self, against: Style) -> Iterator[tuple[Games, Ints]]:
        tables = Tables(self._new_games(TABLES), [[Style.EASY]], self.hard, self.rng)
        tables.styles[:, 1:] = against
        for done in itertools.count():
            tables.restart_those_over()
            games, made = tables.play_round(SHARE_TRIED)
            own = np.flatnonzero((games.turn == 0) | (against is Style.EASY))
            if done >= WARM_UP_ROUNDS or self.limit == 1:
                yield games.take(own), made[own]

    def _costs(self, games: Games, made: Ints) -> Floats:
        chances = self.chances(games)
        costs: Floats = chances.max(axis=1) - _of(chances, made)
        return costs

    def _wins(self, games: Games, *actions: Ints) -> Floats:
        """A row for each array of actions: the mover's share of the win once `hard` played on."""
        origins = np.tile(games.playing, len(actions))
        branches = games.take(origins)
        branches.step(np.concatenate(actions))
        shares = finish_games(branches, self.hard, origins, self.rng)
        return _of(shares, games.turn[origins]).reshape(len(actions), -1)


def tenths(game: Ints, claimed: Floats, wins: Floats) -> list[Tenth]:
    """The moves of one game share its luck, so the error is reckoned by game."""
    found, tenth = [], np.minimum(claimed * TENTHS, TENTHS - 1).astype(int)
    for rows in (np.flatnonzero(tenth == each) for each in range(TENTHS)):
        gaps, moves = wins[rows] - claimed[rows], max(len(rows), 1)
        gap = gaps.sum() / moves
        by_game = np.bincount(game[rows], gaps - gap)
        found.append(Tenth(len(rows), float(gap), float(np.linalg.norm(by_game)) / moves))
    return found


def _of(rows: Floats, columns: Ints) -> Floats:
    return rows[np.arange(len(rows)), columns]


def _joined(parts: list[tuple[Games, Ints]]) -> tuple[Games, Ints]:
    games, actions = zip(*parts, strict=True)
    return Games.joined(games), np.concatenate(actions)
