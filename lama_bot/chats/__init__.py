"""A room's chat state, and the messages that show the room. Nothing here does I/O."""
