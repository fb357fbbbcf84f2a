"""Playing alone: solo games and the daily deal."""
