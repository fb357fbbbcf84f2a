"""A daily streak counts finished deals in the order in which they were begun."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lama_bot.store import formats
from lama_bot.tables.model import DAY, HOUR
from lama_bot.tables.people import Person
from lama_bot.tables.records.daily import Attempt, Streak


def after(begun, streak=None):
    """Each deal is its UTC day and hour, in the order in which they were finished."""
    streak = streak or Streak()
    for day, hour in begun:
        streak.add(Attempt(day=day, table="", begun_after=hour * HOUR))
    return streak


@pytest.mark.parametrize(
    ("begun", "days"),
    [
        ([(7, 12), (8, 12), (9, 12), (11, 0), (10, 23)], 5),
        ([(7, 23), (8, 23), (10, 1)], 3),
        ([(7, 0), (8, 23)], 2),
        ([(7, 12), (9, 13)], 1),
        ([(7, 12), (9, 13), (8, 5)], 3),
        ([(7, 12), (7, 12)], 1),
        ([(day, 12) for day in range(100)], 100),
        ([*((day, 12) for day in range(50)), (60, 0)], 1),
    ],
)
def test_a_streaks_length(begun, days):
    assert after(begun).days == days


def test_a_streak_stands_until_no_deal_could_add_to_it():
    streak = after([(7, 22), (8, 22)])

    assert [streak.on(10 * DAY + hour * HOUR) for hour in (21, 23)] == [2, 0]


@given(st.lists(st.tuples(st.integers(0, 14), st.integers(0, 23)), unique_by=lambda one: one[0]))
def test_the_order_of_finishing_makes_no_difference(begun):
    earlier = [(day, 12) for day in range(-60, 0)]

    shuffled = Random(0).sample(begun, len(begun))

    assert after(earlier + shuffled).days == after(earlier + sorted(begun)).days


@pytest.mark.parametrize("days", [0, 3, 90])
def test_a_stored_streak_goes_on(days):
    stored = b'{"format":1,"id":1,"daily_streak":{"days":%d,"last_day":200}}' % days

    streak = formats.read(Person, stored).daily_streak

    assert (streak.days, after([(201, 5)], streak).days) == (days, days + 1)
