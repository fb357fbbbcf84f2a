"""How a room stands in Telegram's chats. It is saved with the room, and does no I/O."""
