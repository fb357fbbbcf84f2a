"""A game's history: its record, journal, review and feats."""
