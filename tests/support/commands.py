"""The names of the players' commands."""

from lama_bot.handlers.routes import ROUTES, Who

PLAYER_COMMANDS = [
    key[1:]
    for key, route in ROUTES.items()
    if str(key).startswith("/") and route.who is not Who.OWNER
]
