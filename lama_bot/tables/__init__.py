"""The game: lobbies, tables and records. It knows nothing of chats, and does no I/O."""
