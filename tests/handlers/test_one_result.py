"""Every record follows the person and not the seat, and every screen tells the same result."""

import math

import pytest

from engine import Move
from lama_bot.tables.records.leaderboards import Span
from tests.support.chatting import from_bot
from tests.support.club import figures, lobby_of, newcomer
from tests.support.owned import give_owner, hears
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time


async def listed_games(club, person):
    return (await club.ask(person, "/games", person.private)).text


async def standings(club):
    stored = await club.host.read(lambda tx: tx.standings(club.group.id))
    return {row.name: row.figure for row in stored.rows(Span.EVENING, club.host.now())}


async def fold_a_round(club):
    while not (table := await club.settle()).game.sheets:
        await club.tap(club.people[table.game.turn], "Fold")


async def test_an_admin_who_leaves_and_then_stops_still_loses_to_the_other(party):
    club = await party(2).deal()
    ana, _ = club.people
    club.group.promote(ana)
    await club.rig((3, 6), scores=(27, 12))
    await club.ask(ana, "/leave")

    await club.tap(ana, "Yes", await club.ask(ana, "/stop"))

    assert await figures(club) == [(1, 0), (1, 1)]


@pytest.mark.parametrize(
    ("ben_has_moved", "expected"), [(False, [(0, 0)] * 2), (True, [(1, 0), (1, 1)])]
)
async def test_stopping_one_round_is_a_loss_once_everybody_has_moved(
    party, ben_has_moved, expected
):
    club = await party(2).open()
    ana, ben = club.people
    await club.choose(ana, "Length", "1 round")
    await (await club.deal()).rig((2, 6, 7), (3, 4, 5))
    await club.tap(ana, "Fold")
    if ben_has_moved:
        await club.tap(ben, "3")

    await club.tap(ana, "Yes", await club.ask(ana, "/stop"))

    assert await figures(club) == expected


@pytest.mark.parametrize("way_out", ["/forgetme", "/leave"])
async def test_nobody_sees_two_hands_at_one_table(party, way_out):
    club = await party(2).deal(bots=2)
    ben = club.people[1]
    await club.rig((3, 6))
    reply = await club.ask(ben, way_out, ben.private)
    if way_out == "/forgetme":
        await club.tap(ben, "Yes", reply)

    await ben.tap(club.group, "Take a seat")

    assert ben.id not in [seat.user for seat in (await club.table()).seats[2:]]


async def test_a_seat_that_is_taken_for_the_last_move_brings_no_win_and_no_points(party):
    club = await party(2).deal(bots=1)
    cy = newcomer(club, "Cy")
    await club.rig((3,), (1, 6), (2, 5), scores=(20, 38, 7))
    await cy.tap(club.group, "Take a seat")

    await club.tap(club.people[0], "3")

    assert (await club.stats(cy)).games == 0
    assert await standings(club) == {"Ana": 10, "Ben": 0}
    result = club.group.newest(lambda message: message.photo).text
    assert result.startswith("🏆 🤖 Inti wins!")
    assert "does not count for Cy" in result
    assert "not counted" in await listed_games(club, cy)


async def test_a_latecomer_who_makes_half_of_the_seats_moves_has_a_game_but_no_rating(party):
    club = await party(2).deal(bots=1)
    cy = newcomer(club, "Cy")
    await club.rig((3, 5), (1, 6), (3,), scores=(20, 38, 7))
    await cy.tap(club.group, "Take a seat")

    for person, move in zip((*club.people, cy), ("3", "Fold", "3"), strict=True):
        await club.tap(person, move)

    stats = await club.stats(cy)
    assert (stats.games, stats.wins) == (1, 1)
    assert (await club.ranking())[cy.id].rating is None


@pytest.mark.parametrize(("command", "told"), [("/stop", "you stopped it"), ("/leave", "you left")])
async def test_games_tells_a_loss_as_stats_does(party, command, told):
    club = await party(2).deal()
    ana, ben = club.people
    await fold_a_round(club)

    reply = await club.ask(ana, command)
    if command == "/stop":
        await club.tap(ana, "Yes", reply)
    else:
        await club.play_out([ben])

    assert await figures(club) == [(1, 0), (1, 1)]
    assert f"{told}: a loss" in await listed_games(club, ana)
    assert "🏆 won" in await listed_games(club, ben)


async def test_a_win_by_a_rivals_leaving_is_no_comeback(party, host):
    club = await party(2).deal()
    ana, ben = club.people
    await club.rig(scores=(39, 0))
    await club.ask(ben, "/leave")

    while (table := await club.settle()).is_open:
        view = table.view(0)
        move = Move.DRAW if view.can_draw and len(view.hand) < 12 else Move.FOLD
        await club.tap(ana, move.capitalize())

    assert table.game.winners == (1,)
    assert await figures(club) == [(1, 1), (1, 0)]
    assert "comeback" not in (await host.read(lambda tx: tx.person(ana.id))).feats


async def test_a_banned_person_is_not_dealt_in(party, host):
    owner = await give_owner(host)
    club = await party(3).open()

    await hears(host, owner, f"/ban {club.people[2].id}")

    await club.deal()
    assert [seat.name for seat in (await club.table()).seats] == ["Ana", "Ben"]


async def test_a_banned_person_is_not_invited_or_ranked_until_the_ban_is_lifted(party, host):
    owner = await give_owner(host)
    club = await party(3).deal()
    ana, _, cy = club.people
    await club.finish(3, 45, 20)
    await hears(host, owner, f"/ban {cy.id}")
    messages = len(from_bot(cy.private))

    await ana.tap(ana.private, "Rematch")

    assert (await lobby_of(club)).awaited == ["Ben"]
    assert len(from_bot(cy.private)) == messages
    assert "Cy" not in (await club.ask(ana, "/top")).text
    await hears(host, owner, f"/unban {cy.id}")
    assert "Cy" in (await club.ask(ana, "/top")).text


async def test_a_deleted_account_is_erased_and_nobody_waits_for_it(party, telegram):
    club = await party(3).deal()
    ana, ben, cy = club.people
    await club.finish(3, 45, 20)
    gone = {"status": 403, "description": "Forbidden: user is deactivated"}
    telegram.fail(chat=cy.private, times=math.inf, **gone)

    await ana.tap(ana.private, "Rematch")
    await quiet(club.host)

    assert (await lobby_of(club)).awaited == ["Ben"]
    assert set(await club.ranking()) == {ana.id, ben.id}
    assert not await club.host.redis.exists(f"lama:person:{cy.id}")


async def test_somebody_whose_seat_an_admin_freed_cannot_join_that_lobby_again(party):
    club = await party(3).open()
    ana, _, cy = club.people
    club.group.promote(ana)
    await club.tap(ana, "Cy", await club.ask(ana, "/replace"))

    answer = await cy.press(club.lobby, f"j:{club.id}")

    assert "An admin has freed your seat" in answer.text
    assert not (await club.table()).seat_of(cy.id)


@pytest.mark.settings(LAMA_PAUSE_SECONDS="5")
async def test_a_score_sheet_names_those_who_played_its_round(party):
    club = await party(2).deal(bots=1)
    cy = newcomer(club, "Cy")
    await club.rig((3,), (1, 6), (2, 5))
    board = await club.board()
    seat_offer = board.button("Take a seat").data
    await club.tap(club.people[0], "3")

    await cy.press(board, seat_offer)

    assert "🤖 Inti +7" in (await club.hand(cy)).text
