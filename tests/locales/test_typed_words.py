"""Moves as people type or dictate them, in each language."""

import pytest

from lama_bot.screens.play import typed_moves

TYPED = {
    "4": ("joue un 4", "juego un cuatro", "gioca un 4", "jogo um quatro", "четверку", "العب ٤"),
    "1": ("un", "jouer un", "um", "Eins", "واحد"),
    "draw": ("Ich ziehe eine Karte", "Беру!", "vou comprar", "اسحب"),
    "fold": ("ich steige aus", "me planto", "mi ritiro", "ПАС", "se retirer pour un point"),
    None: ("un deux trois", "uno 4", "la carte", "привет"),
}


@pytest.mark.parametrize("move", TYPED)
def test_a_move_is_understood_with_its_articles_and_in_any_script(move):
    assert {text: typed_moves.read(text) for text in TYPED[move]} == dict.fromkeys(
        TYPED[move], move
    )
