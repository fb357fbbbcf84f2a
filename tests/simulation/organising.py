"""Behaviours of somebody who organises a championship or a night, and of those who come."""

import math

from tests.simulation.playing import tap_label
from tests.simulation.visitors import Behaviour, Visitor


def plan(is_a_championship: bool, is_a_night: bool) -> Behaviour:
    """Make the open lobby a championship of two games, or fix it a few minutes ahead, or both."""

    async def make_plans(visitor: Visitor) -> bool:
        lobby = visitor.newest(lambda message: message.button("Options"))
        options = lobby and lobby.button("Options")
        if not (lobby and options and options.data):
            return False
        id = options.data.split(":")[1]
        if is_a_championship and not lobby.text.startswith("🏆"):
            if visitor.is_time_to("plan"):
                await visitor.tap(lobby, f"plan:{id}:2:1")
            return False
        if is_a_night and visitor.is_time_to("fix", every=math.inf):
            at = visitor.stage.telegram.now() + visitor.rng.uniform(20, 200)
            await visitor.tap(lobby, f"when:{id}:fix:{int(at)}")
            return True
        return False

    return make_plans


async def answer_the_roll_call(visitor: Visitor) -> bool:
    """Somebody with no private chat is called in the group."""
    call = visitor.newest(lambda message: message.button("No, thanks"))
    is_called = call is not None and visitor.person.name in call.text
    return bool(call and is_called and await tap_label(visitor, call, "Play here"))


async def come_back_to_the_championship(visitor: Visitor) -> bool:
    word = visitor.person.private.newest(lambda message: "away for a whole game" in message.text)
    return word is not None and await tap_label(visitor, word, "Join")
