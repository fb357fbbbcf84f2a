"""Reads a move as somebody types or dictates it: "Play 4", "four", "se retirer", "Lama!"."""

import unicodedata
from functools import cache

import regex

from engine import Card, Move
from lama_bot.locales import LANGUAGES, Voice
from lama_bot.screens.cards import face

LONGEST = 40  # Characters.


def read(text: str) -> Move | None:
    """Return the move, in any of the bot's languages. None unless the text names just one move."""
    if len(text) > LONGEST:
        return None
    moves, fillers = vocabulary()
    words = [word for word in _words(text) if word not in fillers]
    # A filler word can be a card when it is alone: "un" is a filler in "joue un 4", but also 1.
    words = words or [word for word in _words(text) if word in moves]
    named = [moves.get(word) for word in words]
    if named[:1] == [Move.FOLD]:  # Ignore a number after "fold": the button shows the points too.
        named = [move for word, move in zip(words, named, strict=True) if not word.isdecimal()]
    return named[0] if len(set(named)) == 1 else None


@cache
def vocabulary() -> tuple[dict[str, Move], set[str]]:
    """The words that name a move, and the filler words that are ignored."""
    moves: dict[str, Move] = {card.move.value: card.move for card in Card}
    fillers: set[str] = set()
    for language in LANGUAGES:
        say = Voice(language)
        moves |= {word: move for move in Move for word in _words(say(f"typed-{move}"))}
        fillers.update(_words(say("typed-beside")))
    return moves, fillers


def _words(text: str) -> list[str]:
    """Split into words, without case, accents or punctuation. Convert all digits to ASCII."""
    text = unicodedata.normalize("NFKD", text.replace(face(Card.LAMA), " lama ").casefold())
    words = regex.findall(r"\p{L}+|\d+", regex.sub(r"\p{M}", "", text))
    return [str(int(word)) if word.isdecimal() else word for word in words]
