"""A championship, and a group's champions."""
