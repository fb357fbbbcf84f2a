"""An answer comes where its question was asked, names stay text, and no sentence misleads."""

import asyncio
import re

import pytest

from lama_bot.locales import Voice
from lama_bot.screens.lobby import options
from lama_bot.screens.names import label
from tests.support import catalogues
from tests.support.chatting import from_bot, replies
from tests.support.club import newcomer
from tests.support.party import solo
from tests.support.waiting import quiet

pytestmark = pytest.mark.virtual_time

LIVE = re.compile(r"@\w|/[a-z]{4}\b(?<!/lama)|\w\.\w|#\w")


async def test_no_name_or_title_becomes_a_mention_a_command_or_a_link(party):
    club = party("@somebody", "/kick", "a.com/x", "#tag", title="t.me/@spam")
    seen = []
    club.telegram.watchers.append(lambda _, message: message.from_bot and seen.append(message.text))

    await (await club.deal()).finish(10, 45, 20, 20)
    await club.ask(club.people[0], "/top")

    assert sum("somebody" in text for text in seen) > 5
    assert [text for text in seen if LIVE.search(text)] == []


def test_an_arabic_name_does_not_turn_a_french_row_round():
    assert label(Voice("fr"), "مريم") == "\u200e\u2068مريم\u2069\u200e"


async def test_each_reply_quotes_its_command(party):
    club = await party(2).deal()
    commands = [person.say(club.group, "/stop") for person in club.people]
    await quiet(club.host)
    commands.append(club.people[0].say(club.group, "/top"))
    await asyncio.sleep(10)
    commands.append(club.people[0].say(club.group, "/top"))
    commands.append(newcomer(club, "Cy").say(club.group, "/notify"))
    await quiet(club.host)

    assert [message.reply_to for message in from_bot(club.group)[1:]] == commands


async def test_a_table_opened_from_a_reply_of_the_bot_quotes_nothing(party):
    club = party(2)
    club.group.migrate()
    greeting = await club.ask(club.people[0], "/start")

    await club.tap(club.people[0], "Open a table", greeting)

    assert from_bot(club.group)[-1].reply_to is None


async def test_a_table_under_a_channels_post_replies_to_the_command(party):
    club = party(2)
    club.group.migrate()
    ana, ben = club.people
    post = club.group.post_from_channel("Game night")
    comment = ben.say(club.group, "Who is in?", reply_to=post)

    command = ana.say(club.group, "/lama", reply_to=comment)
    await ben.tap(club.group, "Join")
    await ana.tap(club.group, "Start")
    await quiet(club.host)

    assert [(one.reply_to, one.thread) for one in from_bot(club.group)] == [(command, post.id)]


async def test_top_has_the_name_that_somebody_has_now(party):
    club = await party(2).deal()
    await club.finish(10, 45)
    ana = club.people[0]
    ana.name = "Anastasia"

    top = await club.ask(ana, "/top")
    assert "Anastasia" in top.text
    await club.tap(club.people[1], "Last 12", top)
    assert "Anastasia" in top.text


async def test_a_hand_comes_to_the_topic_where_it_is_asked_for(host, telegram):
    ana = telegram.person("Ana")
    game = await solo(host, ana)
    topic = 7
    ana.private.topics.add(topic)

    [hand] = await replies(host, ana, ana.private, "/hand", topic=topic)

    assert (hand.topic, hand) == (topic, await game.hand(ana))


async def test_cancel_after_an_erasure_does_not_say_that_nothing_was_erased(party):
    club = party(1)
    [ana] = club.people
    first, second = [await club.ask(ana, "/forgetme", ana.private) for _ in range(2)]

    await club.tap(ana, "Yes", first)
    await club.tap(ana, "Cancel", second)

    assert second.text == "Cancelled."


async def test_friends_are_never_told_of_groups_or_admins(friends):
    ana, ben = friends.people
    ben.language = "en"
    await friends.tap(ana, "Start", friends.lobby)

    refusal = await friends.ask(ben, "/stop", ben.private)

    assert refusal.text == "Only whoever sent the invitation can do that."


def test_french_has_no_capital_after_a_colon_and_none_of_the_translated_phrases():
    say = Voice("fr")
    text = "\n".join(map(catalogues.wording, catalogues.messages("fr").values()))
    named = [
        options.named(say, option, value)
        for option in ("limit", "clock", "rules", "level", "tips")
        for value in options.CHOICES[option]
    ]

    assert [
        line for line in [*named, *text.splitlines()] if re.search(r": (?!Après)[A-ZÀÉ]", line)
    ] == []
    assert not re.search(r"(?i)mots seuls|en retrait|m'ajouter|touches-en|c'est mauvais", text)
