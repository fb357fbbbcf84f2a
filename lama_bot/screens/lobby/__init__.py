"""The lobby and its options."""
