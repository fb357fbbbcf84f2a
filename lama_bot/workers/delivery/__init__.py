"""Sending messages to Telegram, within its rate limits."""
