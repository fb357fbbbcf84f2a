import pytest

from lama_bot.sandbox import Player
from tests.support.chatting import saying
from tests.support.checks import assert_clean_end


@pytest.mark.parametrize("seats", [2, 6])
async def test_friends_play_from_the_command_to_the_winner(party, telegram, seats):
    club = party(seats)
    opener, *friends = club.people
    opener.say(club.group, "/lama")
    for friend in friends:
        await friend.tap(club.group, "Join")
    club.id = (await club.group.until(lambda m: m.button("Start"))).buttons[0].data[2:]
    await friends[-1].tap(club.group, "Start")

    table = await club.play_out()

    result = await club.group.until(lambda message: message.photo)
    winner = club.people[table.game.winners[0]]
    assert winner.name in result.text.splitlines()[0]
    assert result.button("Rematch")
    for person in club.people:
        own_result = await person.private.until(lambda message: message.photo)
        assert f"{person.name} (you)" in own_result.text
        assert (len(person.private.messages), own_result.silent) == (1, False)
    await assert_clean_end(telegram)


async def test_a_solo_game_is_played_to_the_end_in_one_message(host, telegram):
    ana = telegram.person("Ana")
    ana.say(ana.private, "/lama")

    await Player(ana).play(timeout=10)

    await ana.private.until(lambda message: message.photo)
    assert len([m for m in ana.private.messages if m.from_bot and not m.photo]) == 1
    assert ana.private.newest(saying("🏆"))
    await assert_clean_end(telegram)
