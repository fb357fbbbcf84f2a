"""/language, /notify, /privacy and /forgetme."""

from tests.support.chatting import from_bot, move_buttons, replies
from tests.support.party import Party, solo
from tests.support.waiting import quiet


async def everything_stored(redis):
    readers = {b"hash": redis.hgetall, b"zset": lambda key: redis.zrange(key, 0, -1)}
    stored = {}
    for key in await redis.keys("*"):
        stored[key] = await readers.get(await redis.type(key), redis.get)(key)
    return stored


async def traces(host, person):
    await quiet(host)
    stored = await everything_stored(host.redis)
    marks = (person.name, str(person.id))
    return [key for key, value in stored.items() if any(m in f"{key}{value}" for m in marks)]


async def forget(club, person):
    question = await club.ask(person, "/forgetme", person.private)
    await club.tap(person, "Yes", question)
    assert "erased your records" in question.text


async def test_a_chosen_language_overrides_telegrams_until_it_is_given_up(party):
    club = await party(2).deal()
    ana, ben = club.people
    await club.rig((3, 6))

    await club.tap(ana, "Français", await club.ask(ana, "/language", ana.private))

    assert (await club.hand(ana)).button("Se retirer")
    assert "pioche" in (await club.ask(ana, "/rules", ana.private)).text.lower()
    assert (await club.board()).button("My cards")
    assert "Your cards" in (await club.hand(ben)).text

    question = await club.ask(ana, "/language", ana.private)
    await club.tap(ana, question.buttons[-1].label, question)
    assert (await club.hand(ana)).button("Fold")


async def test_a_newcomer_asks_for_a_notice_through_a_link(party, host):
    club = party(2)
    ana, ben = club.people
    ben.private.started = False

    ben.follow((await club.ask(ben, "/notify")).button("Notify me").url)
    await club.ask(ana, "/lama")

    promise, notice = from_bot(ben.private)
    assert "I will tell you when" in promise.text
    assert "Friday club has opened a table" in notice.text


async def test_no_notice_goes_to_the_opener_or_to_somebody_who_left_the_group(party, host):
    club = party(2)
    ana, ben = club.people
    for person in club.people:
        await replies(host, person, club.group, "/notify")
    club.group.leave(ben)

    await club.ask(ana, "/lama")

    assert [m for p in club.people for m in p.private.messages if "has opened" in m.text] == []


async def test_privacy_says_what_is_kept_for_how_long_and_how_to_erase_it(party, host):
    club = await party(2).deal()
    await club.finish(10, 45)

    text = (await club.ask(club.people[0], "/privacy")).text

    assert "/forgetme to @lama_bot" in text
    assert "a day after it closes" in text
    assert 0 < await host.redis.ttl(f"lama:table:{club.id}") <= 24 * 3600


async def test_nothing_is_erased_without_a_yes(party, host):
    club = await party(2).deal()
    ana, _ = club.people
    before = await traces(host, ana)

    await club.tap(ana, "Cancel", await club.ask(ana, "/forgetme", ana.private))

    assert sorted(await traces(host, ana)) == sorted(before) != []


async def test_forgetme_leaves_no_trace_of_a_persons_past(party, host):
    club = await party("Zenobia", "Ben").deal()
    zenobia, ben = club.people
    await club.finish(10, 45)
    await replies(host, zenobia, club.group, "/notify")
    await club.ask(zenobia, "/stats")
    await club.tap(zenobia, "English", await club.ask(zenobia, "/language", zenobia.private))
    await (await solo(host, zenobia)).finish(10, 45, 20)
    club.group.migrate()
    assert len(await traces(host, zenobia)) >= 5

    await forget(club, zenobia)

    assert await traces(host, zenobia) == []
    assert list(await club.ranking()) == [ben.id]
    assert (await club.stats(ben)).games == 1


async def test_forgetme_leaves_no_trace_at_open_tables_which_play_on(party, host, telegram):
    club = await party("Zenobia", "Ben").deal()
    zenobia, ben = club.people
    await club.rig((3, 6))

    def elsewhere(*people):
        return Party(host, people, telegram.group("Other", people))

    lobby, left = await elsewhere(zenobia, ben).open(), await elsewhere(ben, zenobia).open()
    await left.tap(zenobia, "Leave", left.lobby)
    await elsewhere(zenobia).deal(bots=1)
    await solo(host, zenobia)
    awaited = await elsewhere(ben).open()
    await awaited.tap(ben, "Add bot", awaited.lobby)
    telegram.fail("sendChatAction", description="Bad Request: chat not found")
    await zenobia.tap(awaited.group, "Join", follow=False)
    assert "Zenobia" in (await awaited.tap(ben, "Start", awaited.lobby)).text

    await forget(club, zenobia)

    assert await traces(host, zenobia) == []
    assert "Zenobia" not in (await club.board()).text + lobby.lobby.text
    assert move_buttons(await club.hand(ben))
    await club.rig((1, 6), (3,), turn=1, scores=(39, 0))
    await club.tap(ben, "3")
    assert (await club.stats(ben)).wins == 1
    assert await traces(host, zenobia) == []
