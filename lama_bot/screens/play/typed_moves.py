"""Reads what somebody types or dictates: "Play 4", "four", "se retirer", "game 2", "I'm back"."""

import unicodedata
from functools import cache
from typing import NamedTuple

import regex

from engine import Card, Move
from lama_bot.locales import ENGLISH, LANGUAGES, Voice
from lama_bot.screens.cards import face

LONGEST = 40  # Characters.


class Vocabulary(NamedTuple):
    moves: dict[str, Move]
    fillers: set[str]  # Words that may stand beside a move, and are ignored.
    unclear: set[str]  # Words such as "pass", which may mean to draw or to fold.
    game: set[str]
    back: set[str]


def read(text: str, language: str = ENGLISH) -> Move | None:
    """Return the move, in any of the bot's languages. None unless the text names just one move."""
    known, typed = vocabulary(language), _words(text)
    words = [word for word in typed if word not in known.fillers]
    # A filler word can be a card when it is alone: "un" is a filler in "joue un 4", but also 1.
    words = words or [word for word in typed if word in known.moves]
    named = [known.moves.get(word) for word in words]
    if named[:1] == [Move.FOLD]:  # Ignore a number after "fold": the button shows the points too.
        named = [move for word, move in zip(words, named, strict=True) if not word.isdecimal()]
    return named[0] if len(set(named)) == 1 and len(text) <= LONGEST else None


def is_unclear(text: str, language: str) -> bool:
    return not vocabulary(language).unclear.isdisjoint(_words(text))


def says_back(text: str, language: str) -> bool:
    return not vocabulary(language).back.isdisjoint(_words(text))


def game_number(text: str, language: str) -> int | None:
    """The number in "game 2" or "game two"."""
    match _words(text):
        case [word, number] if word in vocabulary(language).game:
            return bare_number(number, language)
    return None


def bare_number(text: str, language: str) -> int | None:
    """The number in "2" or "two"."""
    match _words(text):
        case [number] if number.isdecimal():
            return int(number)
        case [word] if (move := vocabulary(language).moves.get(word)) and move.value.isdecimal():
            return int(move.value)
    return None


@cache
def vocabulary(language: str) -> Vocabulary:
    """The words of all languages. Where they disagree about a word, this language decides."""
    own, everybodys = words_of(language), list(map(words_of, LANGUAGES))
    unclear = {word for one in everybodys for word in one.unclear} - set(own.moves)
    fillers = {word for one in everybodys for word in one.fillers} - set(own.moves)
    moves = {word: move for one in (*everybodys, own) for word, move in one.moves.items()}
    return Vocabulary(
        moves={word: move for word, move in moves.items() if word not in unclear},
        fillers=fillers | own.fillers,
        unclear=unclear,
        game={word for one in everybodys for word in one.game},
        back={word for one in everybodys for word in one.back},
    )


@cache
def words_of(language: str) -> Vocabulary:
    say = Voice(language)
    digits = {card.move.value: card.move for card in Card}
    return Vocabulary(
        moves=digits | {word: move for move in Move for word in _words(say(f"typed-{move}"))},
        fillers=set(_words(say("typed-beside"))),
        unclear=set(_words(say("typed-unclear"))),
        game=set(_words(say("typed-game"))),
        back=set(_words(say("typed-back"))),
    )


def _words(text: str) -> list[str]:
    """Split into words, without case, accents or punctuation. Convert all digits to ASCII."""
    text = unicodedata.normalize("NFKD", text.replace(face(Card.LAMA), " lama ").casefold())
    words = regex.findall(r"\p{L}+|\d+", regex.sub(r"\p{M}", "", text))
    return [str(int(word)) if word.isdecimal() else word for word in words]
