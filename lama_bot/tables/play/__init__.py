"""From the deal to the end of a game."""
