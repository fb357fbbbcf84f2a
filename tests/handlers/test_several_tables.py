"""One person, at more than one table."""

import pytest

from tests.support.chatting import saying
from tests.support.club import beside
from tests.support.party import solo


async def test_in_private_buttons_ask_which_game_to_leave(party, host):
    club = await party(2).deal()
    ana = club.people[0]
    game = await solo(host, ana)

    question = await game.ask(ana, "/leave")
    assert [button.label for button in question.buttons] == ["Friday club", "Solo game"]
    await game.tap(ana, "Friday club", question)

    assert not (await club.table()).holds_seat(ana.id)
    assert (await game.table()).holds_seat(ana.id)


async def test_a_solo_game_can_be_stopped_beside_a_groups(party, host):
    club = await party(2).deal()
    ana, before = club.people[0], await club.table()
    game = await solo(host, ana)
    await game.rig((3, 6))

    await game.tap(ana, "Solo game", await game.ask(ana, "/stop"))
    await game.tap(ana, "Yes", ana.private.newest(saying("End your solo game?")))

    assert not (await game.table()).is_open
    assert await club.table() == before


async def test_one_persons_choice_of_table_makes_nobody_else_leave(party):
    slow = await party(2).open()
    ana, ben = slow.people
    await slow.choose(ana, "Time", "24 h")
    await slow.deal()
    await beside(slow, ana, ben).deal()

    answer = await slow.tap(ben, "Table 1", await slow.ask(ana, "/leave"))

    assert "for somebody else" in answer.text
    assert len((await slow.table()).players) == 2


async def test_whoever_left_can_still_ask_for_their_hand(party):
    club = await party(2).deal()
    ana = club.people[0]
    await club.ask(ana, "/leave")

    assert (await club.ask(ana, "/hand", ana.private)).button("Join again")


async def test_a_command_finds_ones_table_from_another_topic(party):
    club = party(2, forum=True)
    club.topic, other = club.group.open_topic("Games"), club.group.open_topic("Chat")
    await club.deal()

    reply = await club.ask(club.people[1], "/leave", topic=other)

    assert (reply.topic, "Ben left" in reply.text) == (other, True)
    assert not (await club.table()).holds_seat(club.people[1].id)


@pytest.mark.parametrize("command", ["/hand", "/start"])
async def test_a_lobby_that_has_filled_up_does_not_keep_another_hand_away(party, command):
    club, full = await party(2).deal(), await party(5).open()
    ana = club.people[0]
    await full.change(lambda table: table.expect(ana.id, "Ana", table.since))
    await full.telegram.person("Flo").press(full.lobby, f"j:{full.id}")
    old = await club.hand(ana)

    ana.say(ana.private, command)
    if command == "/hand":
        await ana.tap(ana.private, "1. Friday club")
    assert await ana.private.until(lambda m: m.id > old.id and "Your cards:" in m.text)
