"""Launch data of any shape either names a person or is refused."""

import hmac
import json
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lama_bot.page import launch

TOKEN = "123:abc"
NOW = 1_700_000_000.5
ANY_TEXT = st.text(st.characters() | st.sampled_from("\ud800&=%+"))


def signed(**changes):
    fields = {"auth_date": "1700000000", "user": '{"id":7,"first_name":"Ana"}'} | changes
    lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", TOKEN.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.new(key, lines.encode(), "sha256").hexdigest()})


def read(data):
    return launch.read(data, TOKEN, NOW)


@pytest.mark.parametrize("user", ['{"id":7}', '{"id":7,"first_name":null,"is_premium":true}'])
def test_a_user_needs_only_an_id(user):
    user = read(signed(user=user)).user

    assert (user.id, user.name, user.language) == (7, "", None)


@pytest.mark.parametrize(
    "user",
    [
        *(f'{{"id":{id}}}' for id in (0, -7, "true", 7.5, '"7"', "1e999", 2**63)),
        '{"id":7,"first_name":["Ana"]}',
        '{"id":7,"first_name":"\\ud800"}',
        '{"id":7,"language_code":5}',
        "[]",
        pytest.param("[" * 5000, id="deep"),
    ],
)
def test_a_signature_does_not_excuse_an_impossible_user(user):
    assert read(signed(user=user)) is None


@pytest.mark.parametrize("date", ["", "soon", "1e9", pytest.param("9" * 400, id="huge")])
def test_a_signature_does_not_excuse_an_impossible_date(date):
    assert read(signed(auth_date=date)) is None


def test_a_date_in_the_future_does_not_keep_a_page_open_for_longer():
    assert read(signed(auth_date="1800000000")).seconds_left == launch.LIFE


@given(ANY_TEXT, st.integers(0, 150))
def test_text_that_telegram_did_not_sign_is_refused(text, place):
    good = signed()

    assert read(text) is None
    assert read(good[:place] + text + good[place:]) in (None, read(good))


VALUES = st.recursive(st.none() | st.booleans() | st.integers() | st.floats() | ANY_TEXT, st.lists)


@given(
    st.fixed_dictionaries(
        {"id": st.integers() | VALUES},
        optional={"first_name": ANY_TEXT | VALUES, "language_code": ANY_TEXT | VALUES},
    ),
    st.just("1700000000") | st.integers().map(str) | st.text(),
)
def test_signed_fields_of_any_type_give_a_usable_person_or_nothing(user, date):
    if found := read(signed(user=json.dumps(user), auth_date=date)):
        assert type(found.user.id) is int
        assert found.user.id > 0
        assert isinstance(found.user.language, str | None)
        found.user.name.encode()  # Fails for half of a surrogate pair, and for anything but text.
