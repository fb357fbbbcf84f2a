"""Whatever can be done in a chat can be done on the card table, and a question is on both."""

import pytest

from lama_bot.tables.room import Ending
from tests.support.chatting import from_bot, replies, saying
from tests.support.club import figures, lobby_of
from tests.support.party import solo
from tests.support.waiting import let_pass, quiet

pytestmark = pytest.mark.virtual_time


def tap_of(buttons, label):
    return next(button["tap"] for button in buttons if button["label"].startswith(label))


def in_dialog(dialog, label):
    return tap_of([button for row in dialog["rows"] for button in row["buttons"]], label)


async def ask(page, label):
    """Tap this under Menu, and give the question."""
    await page.press(tap_of(page.screen["menu"], label))
    return (await page.until(lambda screen: "question" in screen))["question"]


async def answer(page, label):
    question = (await page.until(lambda screen: "question" in screen))["question"]
    return await page.press(in_dialog(question, label))


async def test_leave_says_what_it_costs_and_the_seat_can_be_taken_back(party, open_page):
    club = await party(3).deal()
    ben = club.people[1]
    page, before = await open_page(ben, f"table_{club.id}"), len(ben.private.messages)

    assert "counts as a loss" in (await ask(page, "Leave"))["lines"][0]
    await answer(page, "Yes")

    assert not (await club.table()).holds_seat(ben.id)
    await page.tap("Join again")
    assert ((await club.table()).holds_seat(ben.id), len(ben.private.messages)) == (True, before)


async def test_a_request_to_stop_reaches_each_player_where_they_are(party, open_page, host):
    club = await (await party(3).deal()).rig((3, 6), scores=(27, 5, 5))
    ana, ben, cy = club.people
    hers, his = [await open_page(person, f"table_{club.id}") for person in (ana, ben)]

    await ask(hers, "Stop")
    await answer(hers, "Ask the others")
    in_chat = await cy.private.until(saying("Ana would like"))
    await answer(his, "Yes")
    await quiet(host)

    assert (in_chat.deleted, ben.private.newest(saying("Ana would like"))) == (True, None)
    assert ((await club.table()).ending, await figures(club)) == (Ending.STOPPED, [(0, 0)] * 3)


async def test_a_question_that_is_answered_on_one_surface_goes_from_the_other(party, open_page):
    club = await (await party(2).deal()).rig((3, 6), scores=(27, 5))
    ana, ben = club.people
    page = await open_page(ben, f"table_{club.id}")

    first = await club.ask(ana, "/stop")
    yes = first.button("Yes").data
    await answer(page, "Keep playing")
    await quiet(club.host)
    assert (first.text, first.buttons) == ("The game goes on.", [])
    assert "no longer open" in (await ana.press(first, yes)).text

    second = await club.ask(ana, "/stop")
    await page.until(lambda screen: "question" in screen)
    await club.tap(ana, "Keep playing", second)
    assert await page.until(lambda screen: "question" not in screen)
    assert (await club.table()).is_open


async def test_the_asker_hears_on_their_page_that_the_other_plays_on(party, open_page):
    club = await (await party(2).deal()).rig((3, 6), scores=(27, 5))
    ana, ben = club.people
    page = await open_page(ana, f"table_{club.id}")
    await ask(page, "Stop")
    await answer(page, "Ask the others")

    await ben.tap(ben.private, "Keep playing")

    assert (await page.until(lambda screen: "reply" in screen))["reply"][
        "text"
    ] == "The game goes on."


async def test_a_question_is_asked_again_on_the_page_if_its_outcome_has_changed(party, open_page):
    club = await party(2).deal()
    page = await open_page(club.people[0], f"table_{club.id}")
    first = await ask(page, "Stop")
    club.settle = lambda: quiet(club.host)
    await club.rig((3, 6), scores=(27, 5))

    told = await page.press(in_dialog(first, "Yes"))

    again = await page.until(lambda screen: screen["question"]["id"] != first["id"])
    assert (first["lines"], "nothing was done" in told["text"]) == (
        ["Nothing will be recorded."],
        True,
    )
    assert again["question"]["lines"][0] == "It counts as a loss for Ana."
    assert (await club.table()).is_open


async def test_an_agreement_is_asked_for_again_if_its_outcome_has_changed(party):
    club = await (await party(3).deal()).rig((3, 6), scores=(27, 5, 5))
    ana, ben, cy = club.people
    question = await club.ask(ana, "/stop")
    await club.ask(cy, "/leave")

    await club.tap(ben, "Yes", question)

    assert (await club.table()).is_open
    assert from_bot(club.group)[-1].text.endswith("keeps their loss: Cy.")


async def test_nobody_answers_a_question_that_was_not_put_to_them(party, open_page, telegram):
    boss = telegram.person("Boss")
    club = await (await party(3, admins=[boss]).deal()).rig((3, 6), scores=(27, 5, 5))
    ana, ben, _ = club.people
    stop = (await club.ask(ana, "/stop", ana.private)).button("Yes").data
    await ben.press(club.lobby, f"quit:{club.id}")
    leave = await club.group.until(saying("Leave this game?"))

    refusals = [await ben.press(club.lobby, stop), await club.tap(ana, "Yes", leave)]

    assert {refusal.text for refusal in refusals} == {"That question is for somebody else."}
    assert len((await club.table()).players) == 3


async def test_a_question_is_asked_only_in_its_own_group(party, telegram):
    club = await party(2).deal()
    ana = club.people[0]
    elsewhere = await club.ask(ana, "/lama", telegram.group("Other", [ana]))

    answer = await ana.press(elsewhere, f"stop:{club.id}")

    assert ("do not know" in answer.text, (await club.chat_state()).questions) == (True, [])


async def test_a_question_closes_when_its_asker_loses_the_right_to_it(party):
    club = await party(3).deal()
    await club.rig(turn=2)
    ana, ben, _ = club.people
    await club.ask(ana, "/leave")
    question = await club.ask(ben, "/stop")

    await club.tap(ana, "Join again")

    assert (question.buttons, "nothing was done" in question.text) == ([], True)


async def test_an_admin_who_asked_is_erased_from_the_room(party, telegram, host):
    boss = telegram.person("Boss")
    club = await party(2, admins=[boss]).deal()
    await club.tap(boss, "Yes", await club.ask(boss, "/stop"))

    await club.tap(boss, "Yes", await club.ask(boss, "/forgetme", boss.private))

    stored = str(await host.redis.hget(f"lama:table:{club.id}", "body"))
    assert (str(boss.id) in stored, "Boss" in stored) == (False, False)


async def test_a_question_that_cannot_be_sent_is_dropped(party, host):
    club = await party(2).deal()
    ana = club.people[0]
    hand = await club.hand(ana)
    ana.block(announce=False)

    await ana.press(hand, f"stop:{club.id}")

    await quiet(host)
    assert (await club.chat_state()).questions == []


async def test_a_solo_games_options_are_set_on_the_page(host, telegram, open_page):
    ana = telegram.person("Ana")
    game = await solo(host, ana)
    page, before = await open_page(ana, f"table_{game.id}"), len(ana.private.messages)

    options = (await page.press(tap_of(page.screen["menu"], "Options")))["menu"]
    options = (await page.press(in_dialog(options, "4")))["menu"]
    done = await page.press(in_dialog(options, "Done"))

    assert (len(page.screen["seats"]), "menu" in done, done["refused"]) == (5, False, False)
    assert len(ana.private.messages) == before


async def test_friends_keep_their_score_when_one_leaves_a_game(friends, open_page):
    ana, ben = friends.people
    await friends.deal()
    for scores in ((5, 45), (45, 5)):
        await friends.finish(*scores)
        for person in friends.people:
            await person.press(friends.ending(person.private), f"r:{friends.id}")
        friends.id = (await friends.table()).next
        await friends.settle()
    await friends.rig((3, 6), scores=(5, 5))
    await friends.ask(ben, "/leave", ben.private)
    await friends.finish(5, 45)

    page = await open_page(ben, f"table_{friends.id}")
    score = page.screen["result"]["notes"][1]
    await page.tap("Revanche")
    lobby = await page.until(lambda screen: screen["type"] == "lobby")

    assert score.endswith("Ana\xa02, Ben\xa01")
    assert lobby["terms"][-1].endswith("Ben\xa01, Ana\xa02")
    assert await ana.private.until(saying("Ben\xa01, Ana\xa02"))


@pytest.mark.parametrize("surface", ["group", "private", "page"])
async def test_the_last_to_want_a_rematch_can_change_its_options_first(party, open_page, surface):
    club = await party(2).deal()
    ana, ben = club.people
    await club.finish(5, 45)
    await club.tap(ben, "Rematch", club.ending(ben.private))

    if surface == "page":
        page = await open_page(ana, f"table_{club.id}")
        await page.press(in_dialog((await page.tap("Options"))["menu"], "20"))
    else:
        chat = club.group if surface == "group" else ana.private
        await club.tap(ana, "20", await club.options(ana, club.ending(chat)))

    lobby = await lobby_of(club)
    assert (len(lobby.players), lobby.options.limit) == (2, 20)


async def test_two_daily_deals_are_told_apart_and_lead_to_no_other_kind_of_game(host, telegram):
    ana = telegram.person("Ana")
    [first] = await replies(host, ana, ana.private, "/daily")
    assert ("one try" in first.text, bool(first.button("Learn first"))) == (True, True)
    await let_pass(host, 24 * 3600)
    await replies(host, ana, ana.private, "/daily")

    [listed] = await replies(host, ana, ana.private, "/hand")

    labels = [button.label for button in listed.buttons]
    assert labels == ["1. Earlier daily deal · Jan 15", "2. Daily deal · Jan 16"]
