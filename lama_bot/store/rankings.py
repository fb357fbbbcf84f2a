"""A group's ranking, of which a page or a game's end reads only a little.

A small ranking is one document. A large one has its players twice over, in parts: in drawers,
where a person is found by id, and on shelves, in the order of merit.
"""

from bisect import bisect_right
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from itertools import accumulate

from lama_bot.store.transaction import Transaction
from lama_bot.tables.records.leaderboard import PAGE_LENGTH, Page, last_page
from lama_bot.tables.records.ranking import Merit, Ranking, RankingPart, Shelf, Standing

MOST_IN_ONE = 200
DRAWERS = 128
SHELF_LENGTH = 40  # A shelf is split when it holds twice as many.

Players = dict[int, Standing]


async def page(tx: Transaction, chat: int, number: int) -> Page:
    ranking = await _open(tx, chat)
    if not ranking.shelves:
        return ranking.page(number)
    starts = [0, *accumulate(shelf.count for shelf in ranking.shelves)]
    people = starts.pop()
    number = max(0, min(number, last_page(people)))
    first = number * PAGE_LENGTH
    low, high = (bisect_right(starts, row) - 1 for row in (first, first + PAGE_LENGTH - 1))
    near = await _on_shelves(tx, ranking.shelves[low : high + 1])
    shown = near[first - starts[low] :][:PAGE_LENGTH]
    ranks: list[int] = []
    for index, (_, player) in enumerate(shown):
        if not index:
            ranks.append(await _rank_of(tx, ranking, starts, player))
        elif player.rating == shown[index - 1][1].rating:
            ranks.append(ranks[-1])
        else:
            ranks.append(first + index + 1)
    return Page([player.row(user) for user, player in shown], ranks, number, people)


@asynccontextmanager
async def excerpt(tx: Transaction, chat: int, users: Collection[int]) -> AsyncIterator[Ranking]:
    """A ranking with at least these people, to add, change or remove them in."""
    ranking = await _open(tx, chat)
    if not ranking.shelves:
        yield ranking
        return
    await tx.preload(*((RankingPart, _drawer(ranking, user)) for user in users))
    drawers = {user: (await tx.ranking_part(_drawer(ranking, user))).players for user in users}
    before = {user: drawer[user] for user, drawer in drawers.items() if user in drawer}
    after = Ranking(id=chat, players={user: old.model_copy() for user, old in before.items()})
    yield after
    for user, drawer in drawers.items():
        drawer.pop(user, None)
    for user, player in after.players.items():
        drawers[user][user] = player
    await _reshelve(tx, ranking, before, after.players)


async def move(tx: Transaction, old_id: int, new_id: int) -> None:
    """The parts stay where they are, as their names owe nothing to the group's id."""
    old, new = await tx.ranking(old_id), await tx.ranking(new_id)
    newer = new.players | dict(await _on_shelves(tx, new.shelves))
    for id in [shelf.part for shelf in new.shelves] + _drawers(new):
        await tx.delete(RankingPart, id)
    new.players, new.shelves, new.series = old.players, old.shelves, old.series
    await tx.delete(Ranking, old_id)
    async with excerpt(tx, new_id, newer) as merged:
        merged.players = newer | merged.players


async def _open(tx: Transaction, chat: int) -> Ranking:
    """One that has outgrown its document is read whole this once, and put in parts."""
    ranking = await tx.ranking(chat)
    if len(ranking.players) > MOST_IN_ONE:
        players, ranking.players = ranking.players, {}
        ranking.series = tx.random_hex(6)
        drawers = {id: RankingPart(id=id) for id in _drawers(ranking)}
        for user, player in players.items():
            drawers[_drawer(ranking, user)].players[user] = player
        for drawer in drawers.values():
            tx.add(drawer)
        ranking.shelves = _new_shelves(tx, ranking, players)
    return ranking


async def _reshelve(tx: Transaction, ranking: Ranking, before: Players, after: Players) -> None:
    ranking.edits += 1  # So that this change collides with any other, whichever parts they reach.
    leaving = [(_shelf_for(ranking, old.merit(user)), user) for user, old in before.items()]
    coming = [(_shelf_for(ranking, new.merit(user)), user) for user, new in after.items()]
    touched = {index: ranking.shelves[index].part for index, _ in leaving + coming}
    await tx.preload(*((RankingPart, id) for id in touched.values()))
    parts = {index: await tx.ranking_part(id) for index, id in touched.items()}
    for index, user in leaving:
        parts[index].players.pop(user, None)
    for index, user in coming:
        parts[index].players[user] = after[user]
    for index, part in sorted(parts.items(), reverse=True):
        if 0 < len(part.players) < 2 * SHELF_LENGTH:
            ranking.shelves[index] = _shelf_of(part)
        else:
            ranking.shelves[index : index + 1] = _new_shelves(tx, ranking, part.players)
            await tx.delete(RankingPart, part.id)


async def _rank_of(tx: Transaction, ranking: Ranking, starts: list[int], player: Standing) -> int:
    """Those with the same rating share it, and the first of them may be on an earlier shelf."""
    rating = player.merit(0)[:2]
    index = max(0, sum(shelf.first[:2] < rating for shelf in ranking.shelves) - 1)
    shelved = await _on_shelves(tx, [ranking.shelves[index]])
    return starts[index] + sum(other.merit(0)[:2] < rating for _, other in shelved) + 1


async def _on_shelves(tx: Transaction, shelves: list[Shelf]) -> list[tuple[int, Standing]]:
    players: Players = {}
    for shelf in shelves:
        players |= (await tx.ranking_part(shelf.part)).players
    return _best_first(players)


def _new_shelves(tx: Transaction, ranking: Ranking, players: Players) -> list[Shelf]:
    ordered, shelves = _best_first(players), []
    for start in range(0, len(ordered), SHELF_LENGTH):
        id = f"{ranking.series}/shelf-{tx.random_hex(4)}"
        tx.add(part := RankingPart(id=id, players=dict(ordered[start : start + SHELF_LENGTH])))
        shelves.append(_shelf_of(part))
    return shelves


def _shelf_of(part: RankingPart) -> Shelf:
    first = min(player.merit(user) for user, player in part.players.items())
    return Shelf(part=part.id, first=first, count=len(part.players))


def _shelf_for(ranking: Ranking, merit: Merit) -> int:
    return max(0, bisect_right(ranking.shelves, merit, key=lambda shelf: shelf.first) - 1)


def _best_first(players: Players) -> list[tuple[int, Standing]]:
    return sorted(players.items(), key=lambda item: item[1].merit(item[0]))


def _drawer(ranking: Ranking, user: int) -> str:
    return f"{ranking.series}/drawer-{user % DRAWERS}"


def _drawers(ranking: Ranking) -> list[str]:
    return [_drawer(ranking, number) for number in range(DRAWERS)] if ranking.series else []
