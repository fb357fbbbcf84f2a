"""A game in progress, and its result."""
