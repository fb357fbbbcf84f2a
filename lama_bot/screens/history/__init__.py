"""A game's journal, review and feats, and the list of a person's games."""
