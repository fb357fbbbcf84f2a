"""A running championship's organiser: going on without a table, removing somebody, ending it."""

from dataclasses import replace

from lama_bot.chats.messages import Answer
from lama_bot.handlers.context import Context
from lama_bot.screens.actions import Manage
from lama_bot.screens.club import managing
from lama_bot.screens.club.managing import Step
from lama_bot.screens.names import seat_name
from lama_bot.service import rooms, scoreboards
from lama_bot.service.club import championships
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def on_manage(context: Context, room: Room, tap: Manage) -> Answer:
    say = context.say_to_chat
    await rooms.require_right_to_stop(context.tx, context.actor, room)
    if tap.step == Step.CANCEL:
        return await context.settle(say("done-kept"))
    championship = championships.require_running(room)
    await scoreboards.catch_up(context.tx, championship)
    if tap.step == Step.MENU:
        await context.ask(managing.menu(say, championship))
    elif tap.step == Step.PEOPLE and tap.subject.isdecimal():
        await context.replace_tapped(managing.people(say, championship, int(tap.subject)))
    elif not (question := _question(context, championship, tap)):
        return await context.settle(say("question-outdated"))
    elif tap.agreed:
        return await context.settle(await _carry_out(context, championship, tap))
    else:
        # The question is a new message, so that a double tap cannot answer it.
        await context.settle(say("button-manage"))
        await context.ask(managing.question(say, question, replace(tap, agreed=True)))
    return Answer()


async def ask_to_end(context: Context, championship: Championship) -> None:
    """`/stop`."""
    await rooms.require_right_to_stop(context.tx, context.actor, championship)
    say, yes = context.say_to_chat, Manage(championship.id, Step.END, agreed=True)
    await context.ask(managing.question(say, say("ask-end-championship"), yes))


def _question(context: Context, championship: Championship, tap: Manage) -> str | None:
    """None if the table has ended, or the person is out already."""
    say = context.say_to_chat
    if tap.step == Step.END:
        return say("ask-end-championship")
    if tap.step == Step.SKIP:
        if not (
            table := next((one for one in championship.running if one.id == tap.subject), None)
        ):
            return None
        return (
            say("ask-skip-final")
            if championship.is_final
            else say("ask-skip-table", number=table.number)
        )
    if tap.step == Step.REMOVE and tap.subject.isdecimal():
        if not championship.holds_seat(user := int(tap.subject)):
            return None
        return say("ask-remove-entrant", name=seat_name(say, championship.require_seat(user)))
    raise Refusal(Why.UNKNOWN_BUTTON)


async def _carry_out(context: Context, championship: Championship, tap: Manage) -> str:
    tx, actor, say = context.tx, context.actor, context.say_to_chat
    if tap.step == Step.END:
        await championships.end(tx, actor, championship)
        return say("championship-ended")
    if tap.step == Step.SKIP:
        await championships.go_on_without(tx, actor, championship, tap.subject)
        return say("closed-stopped")
    user = int(tap.subject)
    await championships.remove(tx, actor, championship, user)
    return say("done-unseated", name=seat_name(say, championship.require_seat(user)))
