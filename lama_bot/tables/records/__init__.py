"""A game's result, and the figures that add results up."""
