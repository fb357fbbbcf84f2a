"""Looking back on a game: its record, journal, review and feats."""
