"""People who leave, and come back."""

import time

import pytest

from lama_bot.tables.room import Ending, Phase
from tests.support.chatting import from_bot, move_buttons, saying
from tests.support.waiting import quiet

HOUR = 3600


def report_to_an_admin_bot(group, person, status, **details):
    """An admin bot hears of members even where the group shows no service message."""
    before = group.member(person.user)
    group.statuses[person.id] = status
    change = {
        "chat": group.to_json(),
        "from": person.user,
        "date": int(time.time()),
        "old_chat_member": before,
        "new_chat_member": group.member(person.user) | details,
    }
    group.world.updates.add("chat_member", group.id, change)


DEPARTURES = {
    "command": lambda group, person: person.say(group, "/leave"),
    "command in private": lambda group, person: person.say(person.private, "/leave"),
    "leaves the group": lambda group, person: group.leave(person),
    "banned unseen": lambda group, person: report_to_an_admin_bot(group, person, "kicked"),
}


@pytest.mark.parametrize("how", DEPARTURES)
async def test_the_game_goes_on_when_the_player_on_turn_leaves(party, host, how):
    club = await party(3).deal()
    ana, ben, _ = club.people
    await club.rig((3, 6))

    DEPARTURES[how](club.group, ana)
    await quiet(host)

    assert move_buttons(await club.hand(ben))
    assert "Ana left. A bot takes over." in (await club.board()).text
    assert [button.label for button in (await club.hand(ana)).buttons] == ["Journal", "Join again"]


async def test_a_member_who_is_restricted_plays_on_until_they_leave(party, host):
    club = await party(2).deal()
    _, ben = club.people
    await club.rig((3, 6))

    report_to_an_admin_bot(club.group, ben, "restricted")
    await quiet(host)
    assert "Ben left" not in (await club.board()).text

    report_to_an_admin_bot(club.group, ben, "restricted", is_member=False)
    await quiet(host)
    assert "Ben left" in (await club.board()).text


async def test_the_other_player_can_finish_against_the_stand_in(party):
    club = await party(2).deal()
    ana, ben = club.people
    await club.rig((3, 6), scores=(30, 30))
    await club.ask(ben, "/leave")

    table = await club.play_out([ana])

    await quiet(club.host)
    assert table.ending is Ending.FINISHED
    assert len([message for message in from_bot(club.group) if message.photo]) == 1
    assert [(await club.stats(person)).games for person in (ana, ben)] == [1, 1]


@pytest.mark.settings(LAMA_PAUSE_SECONDS="60")
@pytest.mark.parametrize("as_the_round_ends", [False, True])
async def test_the_other_player_can_stop_and_wins(party, as_the_round_ends):
    club = await party(2).deal()
    ana, ben = club.people
    await club.rig((3,), turn=0 if as_the_round_ends else 1, scores=(0, 20))
    if as_the_round_ends:
        await club.tap(ana, "3")
        assert (await club.table()).phase is Phase.BREAK
    await club.ask(ana, "/leave")
    if as_the_round_ends:
        await club.age(4 * 60)
    assert "Ana left" in (await club.board()).text

    question = await club.ask(ben, "/stop")
    yes = question.button("Yes").data
    await ben.press(question, yes)
    await ben.press(question, yes)

    await club.group.until(saying("Ana left, and comes last"))
    figures = [await club.stats(person) for person in (ana, ben)]
    assert [(stats.games, stats.wins) for stats in figures] == [(1, 0), (1, 1)]


async def test_a_player_who_left_gets_their_seat_and_score_back(party):
    club = await party(2).deal()
    _, ben = club.people
    await club.rig((3, 6), (2, 5), scores=(4, 35))
    await club.ask(ben, "/leave")

    await club.tap(ben, "Join again", await club.board())

    assert "Ben · 2 cards · 35" in (await club.board()).text
    assert await club.cards(ben) == [2, 5]
    await club.tap(club.people[0], "3")
    assert move_buttons(await club.hand(ben))


async def test_leaving_never_erases_a_loss(party):
    club = await party(2).deal()
    ana, ben = club.people
    await club.rig((3, 6), scores=(4, 35))
    await club.ask(ben, "/leave")

    await club.finish(4, 42)

    stats, ranking = await club.stats(ben), await club.ranking()
    assert (stats.games, stats.wins, stats.points) == (1, 0, 42)
    assert ranking[ben.id].rating < ranking[ana.id].rating


async def test_whoever_left_the_group_must_be_back_in_it_to_play(party, host):
    club = await party(2).deal()
    _, ben = club.people
    await club.rig((3, 6))
    club.group.leave(ben)
    await quiet(host)

    assert "only for the members" in (await club.tap(ben, "Join again")).text
    club.group.join(ben)
    assert (await club.tap(ben, "Join again")).text == "Welcome back!"


async def test_the_others_can_start_when_the_opener_has_left(party):
    club = await party(3).open()
    ana, ben, cy = club.people

    await club.tap(ana, "Leave", club.lobby)
    await club.tap(cy, "Start", club.lobby)

    table = await club.settle()
    assert (table.phase, [seat.name for seat in table.seats]) == (Phase.PLAYING, ["Ben", "Cy"])
    assert from_bot(ana.private) == []
    assert "Only the player who opened" in (await club.ask(ana, "/stop")).text
    assert (await club.ask(ben, "/stop")).button("Yes")


async def test_an_idle_lobby_closes_and_its_buttons_go(party):
    club = await party(2).open()
    ana, ben = club.people
    await club.age(0.9 * HOUR)
    lobby = await club.ask(ben, "/lama")
    await club.age(0.9 * HOUR)
    assert lobby.button("Join")

    await club.age(2 * HOUR)

    for message in (lobby, await club.hand(ana)):
        assert "Nobody was playing" in message.text
        assert not message.buttons
    assert (await club.ask(ana, "/lama")).button("Join")


async def test_with_the_clock_off_a_move_works_20_hours_and_a_restart_later(party, host):
    club = await party(2).open()
    ana, _ = club.people
    await club.choose(ana, "Time", "Off")
    await club.deal()
    await club.rig((3, 6))
    hand = await club.hand(ana)

    await club.age(20 * HOUR)
    await host.restart()

    assert "You played" in (await club.tap(ana, "3", hand)).text
    assert await club.cards(ana) == [6]
