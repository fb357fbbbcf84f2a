"""Moves, and everything else that people do at a table."""
