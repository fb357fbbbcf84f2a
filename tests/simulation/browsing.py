"""Behaviours of people who read and do not play."""

import asyncio
from operator import methodcaller

from tests.simulation.playing import tap_label
from tests.simulation.visitors import Visitor

# Each command, and words of its answer.
ANYWHERE = {"/rules": "The goal", "/help": "/lama", "/stats": "📊", "/privacy": "What I store"}
IN_A_GROUP = ANYWHERE | {"/top": "🏆 Rating", "/forgetme": "private chat"}
IN_PRIVATE = ANYWHERE | {"/settings": "Your settings", "/games": "", "/leave": "No game"}
PAGES = {"/top": "Last 30 days", "/settings": "Language"}


async def browse(visitor: Visitor) -> bool:
    """A few commands at a reader's pace, and then a pause."""
    if not visitor.is_let_in() or not visitor.is_time_to("browse", every=90):
        return False
    in_private = visitor.home is visitor.person.private
    commands = IN_PRIVATE if in_private else IN_A_GROUP
    for command in visitor.rng.sample(sorted(commands), visitor.rng.randint(1, 5)):
        visitor.say(command, answer=commands[command])
        await asyncio.sleep(visitor.rng.uniform(1, 4) if in_private else visitor.rng.uniform(3, 9))
        if (label := PAGES.get(command)) and (
            page := visitor.newest(methodcaller("button", label))
        ):
            await tap_label(visitor, page, label)
    return True
