"""A game's result, and the leaderboards that are built from results."""
