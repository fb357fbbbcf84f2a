"""Arabic among Latin names, cards and figures. An app gives each line its own direction."""

import unicodedata

import pytest
import regex

from engine import Move
from lama_bot.locales import Voice
from lama_bot.screens import replies
from lama_bot.screens.plain import plain
from lama_bot.screens.play import advice, scores, words
from tests.screens import gallery
from tests.support.catalogues import messages, placeholders

ARABIC = Voice("ar")
ISOLATED = regex.compile("\u2068(?:[^\u2068\u2069]|(?R))*\u2069")


def runs_from_the_right(line):
    """By its first letter or mark outside an isolated name, as Unicode has it."""
    kinds = map(unicodedata.bidirectional, ISOLATED.sub("", line))
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def sheet():
    table = gallery.at_a_table("ar")
    return scores.sheet(table.public(), table.game.sheets[-1])


def test_every_line_of_every_screen_runs_from_the_right():
    helps = [replies.commands(ARABIC, private, "lama_bot") for private in (True, False)]
    screens = [*gallery.in_a_group("ar"), *gallery.in_private("ar"), *helps]
    table = gallery.at_a_table("ar")
    screens.append(words.hand_in_words(table.public(), table.view(0)))
    text = regex.sub("<.*?>|https:.*", "", "\n".join(screen.html for screen in screens))

    assert [line for line in text.splitlines() if line and not runs_from_the_right(line)] == []


def test_a_gain_keeps_its_sign_and_kept_cards_their_order():
    assert "\u2068+17\u2069 ← <b>31</b>" in sheet().html
    assert "1️⃣\u200f6️⃣\u200f🦙" in sheet().html
    assert "1, 6, لاما" in plain(ARABIC, sheet()).html


def test_a_cards_chance_does_not_run_into_the_card_as_one_number():
    hint = advice.hint(ARABIC, gallery.at_a_table("ar").view(0), {Move("3"): 0.4, Move.FOLD: 0.1})

    assert "3️⃣\xa0\u200f40" in hint


@pytest.mark.parametrize("sign", ["/", "@"])
def test_a_command_or_the_bots_name_in_a_sentence_keeps_its_sign_on_the_left(sign):
    texts = [
        ARABIC(id, **dict.fromkeys(placeholders(message), 7) | {"bot": "@lama_bot"})
        for id, message in messages("ar").items()
    ]

    assert set(regex.findall(f"([^a-z]){sign}[a-z]", "\n".join(texts))) == {"\u200e"}
