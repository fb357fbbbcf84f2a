from html import escape
from random import Random

import pytest

from lama_bot.locales import Voice
from lama_bot.screens.buttons import Links
from lama_bot.screens.names import distinct, label
from lama_bot.screens.play import scores
from lama_bot.screens.play.board import board
from tests.screens.positions import dealt, hand_of, lobby_in_group, play_on, waiting


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("a_b", "a_b"),
        ("<b>&", "<b>&"),
        ("{0}", "{0}"),
        ("{ $name }", "{ $name }"),
        ("\x02Ana\nB", "Ana B"),
        ("\u3164\u200b", "Player"),
        ("\u202eAna", "Ana"),
        ("مريم", "\u2068مريم\u2069"),
        ("Maximilienne", "Maximilienne"),
        ("😀" * 64, "😀😀😀…😀"),
        ("Jean-Christophe", "Jean-Chr…phe"),
        ("Jean-Christian", "Jean-Chri…ian"),
        ("Léo 🇫🇷🇧🇪🇨🇭🇨🇦🇱🇺", "Léo 🇫🇷…🇱🇺"),
        ("Zoé 👩‍👩‍👧‍👦👩‍👩‍👧‍👦👩‍👩‍👧‍👦👩‍👩‍👧‍👦", "Zoé 👩‍👩‍👧‍👦…"),
    ],
)
def test_any_name_is_shown_as_text_on_every_screen(typed, shown):
    table = dealt([typed, "Ben"])
    public = table.public()
    screens = [
        lobby_in_group(waiting([typed, "Ben"])),
        board(public, Links("bot")),
        hand_of(table, 1),
    ]
    public = play_on(table, 2000, Random(0)).public()
    screens += [scores.sheet(public, public.game.sheets[0]), scores.result(public)]
    for screen in screens:
        assert escape(shown, quote=False) in screen.html
        assert screen.html.count("<b>") == screen.html.count("</b>")


def test_names_that_look_alike_are_told_apart():
    typed = ["Ana", "Ana", "Ana (2)", "A\u200bna", "", " "]
    names = distinct(label(Voice("en"), name) for name in typed)
    assert names == ["Ana", "Ana (2)", "Ana (2) (2)", "A\u200bna (3)", "Player", "Player (2)"]
