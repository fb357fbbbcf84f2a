"""A seed's fingerprint, and a whole game as a short code. `docs/fair-deal.md` gives the format."""

import re
from base64 import b32decode, b32encode
from hashlib import sha256
from struct import Struct

from engine.cards import choices
from engine.game import Game, Rules, apply, new_game

FORMAT = 1
FINGERPRINT_DIGITS = 32
MAX_LIMIT = 255
CHECK_BYTES = 4
LONGEST_TEXT = 20_000  # Enough for about 50,000 moves, which is far more than any game has.
SEED = re.compile("[0-9a-f]{32}")
RULES = (Rules.BASIC, Rules.OFFICIAL, Rules.LITERAL)
# The format and the seats; the rules and the padding of the last moves; the limit; the seed; the
# start of its fingerprint.
HEADER = Struct("BBB16s4s")
SHIFTS = (6, 4, 2, 0)  # A byte holds four moves.

# Crockford's alphabet has no two signs that look alike.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_FROM_STANDARD = str.maketrans(_STANDARD, ALPHABET, "=")
_TO_STANDARD = str.maketrans(ALPHABET, _STANDARD)
_LOOKALIKES = str.maketrans("OIL", "011")

DAMAGED = "this code is mistyped or cut short: copy all of it again"


class BadCode(ValueError):
    """The text is not the code of a game. The message says why, in one line."""


def fingerprint(seed: str) -> str:
    """What may be shown from the deal on: it fixes the seed, and gives none of it away."""
    return sha256(seed.encode(errors="surrogatepass")).hexdigest()[:FINGERPRINT_DIGITS]


def encode(game: Game) -> str:
    """The game so far. This holds the seed, so it is a secret for as long as the game runs."""
    if not SEED.fullmatch(game.seed):
        raise ValueError("a code needs a seed of 32 lower-case hex digits")
    if game.limit > MAX_LIMIT:
        raise ValueError(f"a code needs a limit of at most {MAX_LIMIT}, not {game.limit}")
    numbers = _move_numbers(game)
    padding = -len(numbers) % len(SHIFTS)
    header = HEADER.pack(
        FORMAT << 4 | len(game.hands),
        RULES.index(game.rules) << 4 | padding,
        game.limit,
        bytes.fromhex(game.seed),
        bytes.fromhex(fingerprint(game.seed)),
    )
    body = header + _packed(numbers + [0] * padding)
    return _as_text(body + _check(body))


def decode(code: str) -> Game:
    """The game that a code holds, finished or not. Case, spaces and punctuation do not count."""
    body = _checked_body(code)
    if body[0] >> 4 != FORMAT:
        raise BadCode("this code is from a later release: upgrade to read it")
    *_, seed, promised = HEADER.unpack_from(body)
    if not fingerprint(seed.hex()).startswith(promised.hex()):
        raise BadCode("the fingerprint does not match: this code's seed has been changed")
    try:
        return _played(body)
    except (ValueError, IndexError):
        raise BadCode("this code holds no game that the rules allow") from None


def _move_numbers(game: Game) -> list[int]:
    """A move is one of four, given the top card, so two bits tell which."""
    numbers = []
    position = new_game(len(game.hands), game.seed, game.rules, game.limit)
    for moved in game.history:
        numbers.append(choices(position.discards[-1]).index(moved.move))
        position, _ = apply(position, moved.seat, moved.move)
    return numbers


def _packed(numbers: list[int]) -> bytes:
    packed = bytearray(len(numbers) // len(SHIFTS))
    for place, number in enumerate(numbers):
        byte, slot = divmod(place, len(SHIFTS))
        packed[byte] |= number << SHIFTS[slot]
    return bytes(packed)


def _played(body: bytes) -> Game:
    first, second, limit, seed, _ = HEADER.unpack_from(body)
    seats = first & 0xF
    rules, padding = divmod(second, 16)
    numbers = [byte >> shift & 0b11 for byte in body[HEADER.size :] for shift in SHIFTS]
    game = new_game(seats, seed.hex(), RULES[rules], limit)
    for number in numbers[: len(numbers) - padding]:
        game, _ = apply(game, game.turn, choices(game.discards[-1])[number])
    return game


def _checked_body(code: str) -> bytes:
    if len(code) > LONGEST_TEXT:
        raise BadCode("this text is too long to be a code: copy only the code")
    text = "".join(filter(str.isalnum, code)).upper().translate(_LOOKALIKES)
    if not set(text) <= set(ALPHABET):
        raise BadCode(DAMAGED)
    try:
        whole = b32decode(text.translate(_TO_STANDARD) + "=" * (-len(text) % 8))
    except ValueError:
        raise BadCode(DAMAGED) from None
    body = whole[:-CHECK_BYTES]
    # Comparing texts also covers the last sign's spare bits, which decoding drops.
    if len(body) < HEADER.size or _as_text(body + _check(body)) != text:
        raise BadCode(DAMAGED)
    return body


def _check(body: bytes) -> bytes:
    return sha256(body).digest()[:CHECK_BYTES]


def _as_text(whole: bytes) -> str:
    return b32encode(whole).decode().translate(_FROM_STANDARD)
