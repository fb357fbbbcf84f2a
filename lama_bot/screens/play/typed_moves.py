"""Reads a move as somebody types or dictates it: "Play 4", "four", "se retirer", "Lama!"."""

import unicodedata
from functools import cache

import regex

from engine import Card, Move
from lama_bot.locales import LANGUAGES, Voice
from lama_bot.screens.cards import face

LONGEST = 40  # Characters.


def read(text: str) -> Move | None:
    """None unless it names one move and nothing else. Any of the bot's languages will do."""
    if len(text) > LONGEST:
        return None
    moves, fillers = vocabulary()
    words = [word for word in _words(text) if word not in fillers]
    # The article of "joue un 4" is a card when it stands alone.
    words = words or [word for word in _words(text) if word in moves]
    named = [moves.get(word) for word in words]
    if named[:1] == [Move.FOLD]:  # It may be followed by its price, as it was offered.
        named = [move for word, move in zip(words, named, strict=True) if not word.isdecimal()]
    return named[0] if len(set(named)) == 1 else None


@cache
def vocabulary() -> tuple[dict[str, Move], set[str]]:
    """The words that name a move, and those that may stand beside them."""
    moves: dict[str, Move] = {card.move.value: card.move for card in Card}
    fillers: set[str] = set()
    for language in LANGUAGES:
        say = Voice(language)
        moves |= {word: move for move in Move for word in _words(say(f"typed-{move}"))}
        fillers.update(_words(say("typed-beside")))
    return moves, fillers


def _words(text: str) -> list[str]:
    """Without case, accents or punctuation, and with any script's digits as ours."""
    text = unicodedata.normalize("NFKD", text.replace(face(Card.LAMA), " lama ").casefold())
    words = regex.findall(r"\p{L}+|\d+", regex.sub(r"\p{M}", "", text))
    return [str(int(word)) if word.isdecimal() else word for word in words]
