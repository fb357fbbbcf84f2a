"""Receiving updates. python-telegram-bot confirms an update before it is handled; this package
confirms an update only after its effect is saved in Redis."""
