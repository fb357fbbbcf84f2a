"""Keeping a game once it has ended, finding it again, and erasing a person from it."""

from dataclasses import replace

from lama_bot.screens.names import TITLE_WIDTH, tidy
from lama_bot.store.transaction import Transaction
from lama_bot.tables.history import feats, holders, kept, record
from lama_bot.tables.history.kept import KeptGame
from lama_bot.tables.history.record import GameRecord
from lama_bot.tables.people import Person
from lama_bot.tables.play.table import Table

NAME_BYTES, TITLE_BYTES = 64, 128


async def follow_ending(tx: Transaction, table: Table) -> None:
    """Hand out its feats, and keep its game for everybody who had a seat."""
    story = with_short_names(record.of_table(table))
    winners = [index for index, rank in enumerate(table.ranks) if rank == 0 and table.is_decided]
    for index, seat in enumerate(table.seats):
        if seat.user and table.game.winners and not table.has_quit(index):
            feats.award(await tx.person(seat.user), table, story, won=index in winners)
    game = kept.keep(story, winners, tx.now)
    if game and game.people and table.game.history:
        await tx.keep(game)
        for user in game.people:
            await _list(tx, await tx.person(user), game)


async def find(tx: Transaction, id: str) -> KeptGame | None:
    game = await tx.kept_game(id)
    return game if game and tx.now < game.ended_at + kept.LIFE else None


async def latest(tx: Transaction, person: Person, count: int) -> list[KeptGame]:
    """The newest first."""
    ids = [id for id, at in reversed(person.kept_games.items()) if tx.now < at + kept.LIFE]
    return [game for game in await tx.kept_games_to_list(ids[:count]) if person.id in game.people]


async def erase_person(tx: Transaction, person: Person) -> None:
    await tx.preload(*((KeptGame, id) for id in person.kept_games))
    for id in person.kept_games:
        await _erase_from(tx, id, person.id)


async def _list(tx: Transaction, person: Person, game: KeptGame) -> None:
    """Whoever is named in a kept game lists it, or it could not be found to erase them."""
    recent = {id: at for id, at in person.kept_games.items() if tx.now < at + kept.LIFE}
    person.kept_games = recent | {game.id: game.ended_at}
    for id in list(person.kept_games)[: -kept.MOST_A_PERSON]:
        await _erase_from(tx, id, person.id)
        del person.kept_games[id]


async def _erase_from(tx: Transaction, id: str, user: int) -> None:
    if game := await tx.kept_game(id):
        holders.erase(game.stints, user)
        if not game.people:
            await tx.delete(KeptGame, id)


def with_short_names(story: GameRecord) -> GameRecord:
    """No more of a name is kept than is ever shown, nor a pile of accents on it."""
    named = [s.model_copy(update={"name": _cut(tidy(s.name), NAME_BYTES)}) for s in story.stints]
    title = story.title and _cut(tidy(story.title, TITLE_WIDTH, 0), TITLE_BYTES)
    return replace(story, stints=named, title=title)


def _cut(text: str, most_bytes: int) -> str:
    return text.encode()[:most_bytes].decode(errors="ignore")
