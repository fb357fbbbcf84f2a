"""Taps that come twice, late, or from the wrong person."""

import asyncio

import pytest

from engine import Move
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.room import Ending
from tests.support.chatting import from_bot, move_buttons, repeat_last_update, saying
from tests.support.party import LAMA
from tests.support.waiting import quiet


async def test_a_double_tap_plays_one_card(party):
    club = await party(2).deal()
    ana, _ = club.people
    await club.rig((3, 3, 6), folded=[1])
    hand = await club.hand(ana)
    three = hand.button("3").data

    answers = await asyncio.gather(ana.press(hand, three), ana.press(hand, three))

    assert await club.cards(ana) == [3, 6]
    assert sorted("nothing changed" in answer.text for answer in answers) == [False, True]
    assert "Your turn!" in (await club.hand(ana)).text


async def test_a_button_of_an_earlier_turn_round_or_game_changes_nothing(party):
    club = await party(2).deal()
    ana, ben = club.people
    await club.rig((3, 3, 4))
    hand = await club.hand(ana)
    old = hand.button("Fold").data

    async def refusal():
        before = await club.settle()
        answer = await ana.press(hand, old)
        assert await club.table() == before
        return answer.text

    await club.tap(ana, "3")
    await club.tap(ben, "Draw")
    assert "moved on" in await refusal()

    await club.tap(ana, "Fold")
    await club.tap(ben, "Fold")
    assert (await club.settle()).game.round == 2
    assert "moved on" in await refusal()

    await club.finish(10, 45)
    club.id = None
    await club.deal()
    await club.rig((3, 3, 4))
    assert (await refusal()).startswith("That game is over.")


@pytest.mark.virtual_time
async def test_a_tap_just_after_the_timeout_changes_nothing(party):
    club = await party(2).deal()
    ana, _ = club.people
    await club.rig((3, 4, 6))
    hand = await club.hand(ana)
    late = hand.button("3").data
    await club.run_out_of_time()

    answer = await ana.press(hand, late)

    assert "nothing changed" in answer.text
    assert await club.cards(ana) == [3, 6]


async def test_somebody_elses_button_moves_nothing_and_reveals_nothing(party, telegram):
    club = await party(2).deal()
    (ana, ben), stranger = club.people, telegram.person("Zed")
    await club.rig((4, LAMA), (1, 1))
    board, before = await club.keypad(), await club.table()
    held = (await club.hand(ana)).button("4").data
    not_held = board.button("3").data

    for person, reason in ((ben, "not your turn"), (stranger, "no seat")):
        answer = await person.press(board, held)
        assert reason in answer.text
        assert not {"4", "🦙"} & set(answer.text)
        assert await person.press(board, not_held) == answer
    assert "no seat" in (await stranger.press(board, board.button("My cards").data)).text
    assert await club.table() == before


async def test_data_that_no_button_has_is_answered_and_changes_nothing(party, host):
    club = await party(2).deal(bots=1)
    ana, _ = club.people
    club.group.promote(ana)
    await club.rig((3, 4))
    before = await club.table()
    hand, id, turn = await club.hand(ana), club.id, before.turn
    forged = (
        *("?", ":", "m", "m:", "🦙:🦙", "z:" + id, "m:nothing:1:3", f"m:{id}", f"m:{id}:x:3"),
        *(f"m:{id}:{turn}:9", f"m:{id}:{turn}:6", f"m:{id}:{turn}:3:3", f"m:{id}:-1:3", f"h:{id}"),
        *(f"set:{id}:clock:1", f"set:{id}:seed:1", f"k:{id}:9", f"k:{id}:-1", f"k:{id}:2"),
        *(f"e:{id}:2", f"s:{id}", f"a:{id}", "f::2", "g::xx", "t::x"),
    )

    answers = await asyncio.gather(*(ana.press(hand, data) for data in forged))

    await quiet(host)
    assert all(answer.text for answer in answers)
    assert await club.table() == before
    assert from_bot(ana.private) == [hand]
    assert hand.button("Fold")


async def test_the_data_of_another_message_does_not_overwrite_the_table(party, telegram, host):
    club = await party(2).deal()
    board = await club.board()
    before = board.text

    await telegram.person("Zed").press(board, "t::0")
    await club.people[0].press(board, f"e:{club.id}:0")

    await quiet(host)
    assert board.text == before


async def test_a_newcomer_is_led_to_the_private_chat_and_seated_there(party, telegram, host):
    club = await party(1).open()
    cy = telegram.person("Cy", started=False)
    club.group.join(cy)

    answer = await cy.tap(club.group, "Join", follow=False)
    assert "Cy is on the way" in (await club.board()).text
    cy.follow(answer.url)
    await quiet(host)

    [welcome] = from_bot(cy.private)
    assert "You have a seat" in welcome.text
    assert "Fewest points wins" in welcome.text
    assert "Ana, Cy" in club.lobby.text
    assert "on the way" not in club.lobby.text
    await club.deal()
    assert ["Your cards" in message.text for message in from_bot(cy.private)] == [True]


async def test_nobody_out_of_reach_is_dealt_in(party, telegram, host):
    club = await party(3).open()
    (ana, ben, cy), dee = club.people, telegram.person("Dee", started=False)
    link = (await dee.tap(club.group, "Join", follow=False)).url
    cy.block()
    await quiet(host)

    question = await ana.tap(club.group, "Start")
    assert question.alert
    assert "Dee, Cy" in question.text
    assert isinstance(await club.table(), Lobby)
    await dee.tap(club.group, "Join", follow=False)
    await club.confirm(ana, "Start", club.lobby)

    assert [seat.user for seat in (await club.settle()).seats] == [ana.id, ben.id]
    dee.follow(link)
    await dee.private.until(saying("open the next one"))


async def test_each_hand_names_its_group_and_moves_only_that_game(party):
    club, work = party(2), party(2, title="Office")
    ana = work.people[0] = club.people[0]
    work.group.join(ana)
    for table in (club, work):
        await table.deal()
        await table.rig((3, 6))

    assert "Friday club" in (await club.hand(ana)).text
    assert "Office" in (await work.hand(ana)).text
    await club.tap(ana, "3")

    assert (await club.cards(ana), await work.cards(ana)) == ([6], [3, 6])
    assert move_buttons(await work.hand(ana))
    assert "Which table" in (await club.ask(ana, "/leave", ana.private)).text
    listed = await club.ask(ana, "/hand", ana.private)
    assert listed.text == "Which game?\n\n1. Office · Your turn!\n2. Friday club"
    await club.tap(ana, "2.", listed)
    assert from_bot(ana.private)[-1] is await club.hand(ana)


@pytest.mark.parametrize("dealt", [False, True])
async def test_the_command_shows_the_open_table_again(party, host, dealt):
    club = party(2)
    await (club.deal() if dealt else club.open())
    old = await club.board()

    again = await club.ask(club.people[1], "/lama")

    assert (again.text, again.keyboard) == (old.text, old.keyboard)
    assert from_bot(club.group) == [again]
    assert len(await host.redis.keys("lama:table:*")) == 1


@pytest.mark.parametrize(
    ("position", "move"),
    [({"top": 1}, Move.DRAW), ({"top": 1, "pile": ()}, Move.FOLD), ({"folded": [1]}, Move("4"))],
    ids=["an ordinary turn", "the pile is empty", "the last one in"],
)
@pytest.mark.virtual_time
async def test_a_legal_move_is_made_when_time_runs_out(party, position, move):
    club = await party(2).deal()
    await club.rig((4, 6, LAMA), **position)

    table = await club.run_out_of_time()

    assert [(moved.seat, moved.move) for moved in table.game.moves] == [(0, move)]
    assert "Time's up: Ana" in (await club.board()).text
    assert "costs you" in (await club.tap(club.people[table.game.turn], "Fold")).text


async def test_the_table_closes_when_its_only_person_leaves(party):
    club = await party(1).deal(bots=2)
    await club.rig((3, 6))
    board = await club.board()

    club.group.leave(club.people[0])
    await quiet(club.host)

    table = await club.settle()
    assert (table.ending, table.game.moves) == (Ending.DESERTED, ())
    assert ("closed" in club.ending(club.group).text, board.deleted) == (True, True)


@pytest.mark.virtual_time
async def test_the_game_waits_a_day_for_somebody_to_resume(party):
    club = await party(2).deal(bots=1)
    _, ben = club.people
    await club.rig(*[(5, 6, LAMA)] * 3, top=1, pile=[5] * 20)
    await asyncio.sleep(5 * 60)
    paused = await club.table()
    await asyncio.sleep(23 * 3600)
    assert "Everybody is away" in (await club.board()).text
    assert (await club.table()).game == paused.game

    await club.tap(ben, "Resume", await club.board())
    await asyncio.sleep(5 * 60)
    assert (await club.table()).game != paused.game
    board = await club.board()
    await asyncio.sleep(24 * 3600)

    assert (await club.settle()).ending is Ending.IDLE
    assert ("closed" in club.ending(club.group).text, board.deleted) == (True, True)


async def test_a_repeated_tap_gets_the_same_answer_and_changes_nothing(party, telegram, host):
    club = await party(2).open()
    ana, _ = club.people

    async def twice(message, label):
        tap = ana.press_nowait(message, message.button(label).data)
        await quiet(host)
        before = await club.table()
        await repeat_last_update(host)
        await telegram.until(lambda: len(tap.attempts) == 2)
        assert tap.attempts[0] == tap.attempts[1]
        assert await club.table() == before

    await twice(club.lobby, "Add bot")
    await twice(club.lobby, "Start")
    await club.rig((3, 6))
    await twice(await club.keypad(), "Fold")
    await twice(await club.hand(ana), "Draw")
    await club.finish(10, 45, 45)
    await twice(await club.hand(ana), "Rematch")
