from base64 import b32encode
from contextlib import suppress
from hashlib import sha256
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine import Move, Rules
from engine.codes import ALPHABET, BadCode, decode, encode, fingerprint

SEED = "000102030405060708090a0b0c0d0e0f"


def positions(seats=3, rules=Rules.BASIC, limit=40):
    """Every position of a game in which any move may be made, though a fold seldom is."""
    games, rng = [engine.new_game(seats, SEED, rules, limit)], Random(seats)
    while not (game := games[-1]).winners:
        legal = engine.view(game, game.turn).legal
        [move] = rng.choices(legal, [1 if move is Move.FOLD else 8 for move in legal])
        games.append(engine.apply(game, game.turn, move)[0])
    return games


def sealed(header, moves="", seed=SEED):
    """A code with a sound check, whatever it holds."""
    body = bytes.fromhex(header + seed + fingerprint(SEED)[:8] + moves)
    text = b32encode(body + sha256(body).digest()[:4]).decode().rstrip("=")
    return text.translate(str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", ALPHABET))


CODE = encode(positions(limit=1)[-1])


def test_a_fingerprint_is_the_start_of_the_seeds_sha256():
    assert fingerprint("abc") == "ba7816bf8f01cfea414140de5dae2223"


@pytest.mark.parametrize("limit", [1, 20, 40])
@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("seats", range(2, 7))
def test_a_code_gives_back_the_game(seats, rules, limit):
    game = positions(seats, rules, limit)[-1]
    assert decode(encode(game)) == game


def test_a_game_may_be_cut_short_after_any_move():
    games = positions(limit=40)
    assert games[-1].round > 1
    assert [decode(encode(game)) for game in games] == games


def test_a_code_takes_44_signs_and_two_more_for_every_five_moves():
    game = positions(6)[-1]
    assert len(encode(game)) == pytest.approx(44 + len(game.history) * 2 / 5, abs=2)


@pytest.mark.parametrize(
    "pasted",
    [
        CODE.lower(),
        f"  {CODE[:20]}\r\n{CODE[20:]}\n",
        " ".join(CODE),
        f'"{CODE}".',
        f"«\u00a0`{CODE}`\u00a0»",
        f"{CODE[:9]}-\u200b{CODE[9:]}",
        CODE.replace("0", "O").replace("1", "l"),
    ],
)
def test_a_code_survives_being_pasted(pasted):
    assert decode(pasted) == decode(CODE)


def test_every_slip_of_one_sign_is_caught():
    slips = set()
    for place in range(len(CODE) + 1):
        before, after = CODE[:place], CODE[place:]
        slips |= {before, after, before + after[1:], before + after[:2][::-1] + after[2:]}
        slips |= {before + sign + after[1:] for sign in ALPHABET + "Ué٣"}
        slips |= {before + sign + after for sign in ALPHABET}
    for slip in slips - {CODE}:
        with pytest.raises(BadCode, match="mistyped or cut short"):
            decode(slip)


@pytest.mark.parametrize(
    ("header", "moves"),
    [("170028", ""), ("123028", ""), ("120000", ""), ("120001", "ff")],
    ids=["seven seats", "unknown rules", "no limit", "moves after the end"],
)
def test_a_sound_check_does_not_excuse_an_impossible_game(header, moves):
    with pytest.raises(BadCode, match="no game that the rules allow"):
        decode(sealed(header, moves))


def test_a_seed_that_is_not_the_fingerprints_is_refused():
    with pytest.raises(BadCode, match="the fingerprint does not match"):
        decode(sealed("120028", seed=SEED[::-1]))


def test_a_later_format_is_not_called_a_typing_mistake():
    assert decode(sealed("120028")) == engine.new_game(2, SEED)
    with pytest.raises(BadCode, match="later release"):
        decode(sealed("220028"))


@pytest.mark.parametrize(
    ("seed", "limit"), [("any text", 40), (SEED.upper(), 40), (f"{SEED}\n", 40), (SEED, 256)]
)
def test_a_game_that_no_code_can_hold_is_refused(seed, limit):
    with pytest.raises(ValueError, match="a code needs"):
        encode(engine.new_game(2, seed, limit=limit))


def test_a_text_far_longer_than_any_game_is_refused_unread():
    with pytest.raises(BadCode, match="too long"):
        decode(sealed("120028", "ff" * 20_000))


@given(st.text(st.characters() | st.sampled_from(f"{ALPHABET}\ud800ß²")), st.integers(0, len(CODE)))
def test_any_text_is_a_game_or_a_bad_code(text, place):
    for code in (text, CODE[:place] + text + CODE[place:]):
        with suppress(BadCode):
            assert decode(code) == decode(CODE)


@given(st.integers(0x10, 0x18), st.integers(0, 0x3F), st.integers(0, 255), st.binary(max_size=40))
def test_any_content_with_a_sound_check_is_a_game_or_a_bad_code(seats, rules, limit, moves):
    with suppress(BadCode):
        game = decode(sealed(bytes([seats, rules, limit]).hex(), moves.hex()))
        assert decode(encode(game)) == game
