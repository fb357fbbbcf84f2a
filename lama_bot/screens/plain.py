"""Removes emoji from a screen or answer, for screen readers. Meaningful emoji become words."""

import regex

from engine import Card
from lama_bot.chats.messages import Screen
from lama_bot.locales import Voice
from lama_bot.screens.cards import face

_FACE = regex.compile("|".join(face(card) for card in Card))
_CARDS = {face(card): card for card in Card}
_BETWEEN_FACES = regex.compile(rf"(?<=(?:{_FACE.pattern})(?:×\d+)?)[ \u200f]?(?={_FACE.pattern})")
_ORNAMENT = regex.compile(r"(?m)(?<=^|<b>)🦙 ")
_EMOJI = regex.compile(
    r"[\p{Extended_Pictographic}\p{RI}\p{Emoji_Modifier}‹›][\u200d\ufe0f]*[ \xa0]?"
    r"|[\ufe0f\u20e3\U000e0020-\U000e007f]"
)


def plain(say: Voice, screen: Screen) -> Screen:
    keyboard = tuple(
        tuple(b._replace(text=spoken(say, b.text) or say("nameless")) for b in row)
        for row in screen.keyboard
    )
    return Screen(spoken(say, screen.html), keyboard)


def spoken(say: Voice, text: str) -> str:
    text = _BETWEEN_FACES.sub(", ", _ORNAMENT.sub("", text))
    meanings = {face(card): card_name(say, card) for card in Card} | {
        "⚫": say("token-black") + " ",
        "⚪": say("token-white") + " ",
        "⏱": say("time-runs-out"),
        "✓": say("chosen"),
        "🥇": "1.",
        "🥈": "2.",
        "🥉": "3.",
        " · ": ", ",
        " → ": " = ",
        " ← ": " = ",
    }
    for sign, words in meanings.items():
        text = text.replace(sign, words)
    return regex.sub(" {2,}", " ", regex.sub(r"(?<=[.!?…](?:</b>)?),", "", without_emoji(text)))


def card_names_for_faces(say: Voice, text: str) -> str:
    return _FACE.sub(lambda found: card_name(say, _CARDS[found[0]]), text)


def without_emoji(text: str) -> str:
    return _EMOJI.sub("", text)


def card_name(say: Voice, card: Card) -> str:
    return say("card-lama") if card is Card.LAMA else str(card.value)
