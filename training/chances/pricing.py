"""`engine.chances`, for many games at once."""

from pathlib import Path

import numpy as np

from engine.players.chances import CORRECTION, LEAD, WEIGHTS
from training.arrays import Flags, Floats, Ints
from training.chances import correction
from training.chances.learner import as_chances
from training.features import Positions
from training.network import Network
from training.recipes import HARD
from training.simulator import Games


class Pricing:
    def __init__(self) -> None:
        files = (Path(str(file)) for file in (WEIGHTS, CORRECTION, HARD.weights))
        self._estimator, self._corrector, self._hard = map(Network.from_file, files)

    def of_features(self, features: Floats, legal: Flags) -> Floats:
        """By decision and action, as the networks give them."""
        return as_chances(self._logits(features, legal, self._hard(features)))

    def chances(self, games: Games, which: Ints, legal: Flags) -> Floats:
        """By game and action, with -1 for an illegal one."""
        features = Positions(games, which).features()
        ratings = self._hard(features)
        logits = self._logits(features, legal, ratings)
        usual = np.where(legal, ratings, -np.inf).argmax(axis=1)
        best = np.where(games.open_choice(which, legal), usual, legal.argmax(axis=1))[:, None]
        ceiling = np.take_along_axis(logits, best, axis=1) - LEAD
        logits = np.where(np.arange(legal.shape[1]) == best, logits, np.minimum(logits, ceiling))
        return np.where(legal, as_chances(logits), -1)

    def _logits(self, features: Floats, legal: Flags, ratings: Floats) -> Floats:
        estimates = self._estimator(features)
        inputs = correction.inputs(features, legal, estimates, ratings)
        corrections = self._corrector(inputs.reshape(legal.size, -1)).reshape(legal.shape)
        logits: Floats = estimates + corrections
        return logits

    def best(self, games: Games, which: Ints, legal: Flags) -> Ints:
        """The policy of always taking the best chance."""
        actions: Ints = self.chances(games, which, legal).argmax(axis=1)
        return actions
