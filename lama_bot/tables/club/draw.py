"""Drawing a championship's tables, so that as few people as possible meet again."""

from collections import Counter
from itertools import combinations, product
from math import ceil
from random import Random

from engine.game import MAX_SEATS

TRIES = 6

Tables = list[list[int]]


def draw(people: list[int], earlier: Tables, rng: Random) -> Tables:
    """Tables that differ by one seat at most. It keeps the best of a few improved random draws."""
    met = Counter(pair for table in earlier for pair in product(table, table) if pair[0] != pair[1])
    count = ceil(len(people) / MAX_SEATS)
    draws = []
    for _ in range(TRIES):
        shuffled = rng.sample(people, len(people))
        draws.append(_improved([shuffled[first::count] for first in range(count)], met))
    return min(draws, key=lambda tables: sum(_repeats(table, met) for table in tables))


def _improved(tables: Tables, met: Counter[tuple[int, int]]) -> Tables:
    """Swap two people of different tables, for as long as that helps."""
    has_helped = True
    while has_helped:
        has_helped = False
        for one, other in combinations(tables, 2):
            for here, there in product(range(len(one)), range(len(other))):
                before = _repeats(one, met) + _repeats(other, met)
                one[here], other[there] = other[there], one[here]
                if _repeats(one, met) + _repeats(other, met) < before:
                    has_helped = True
                else:
                    one[here], other[there] = other[there], one[here]
    return tables


def _repeats(table: list[int], met: Counter[tuple[int, int]]) -> int:
    return sum(met[pair] for pair in combinations(table, 2))
