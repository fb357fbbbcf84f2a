"""The greeting, help and the rules."""

from lama_bot.chats.messages import Answer
from lama_bot.handlers.context import Context
from lama_bot.handlers.play import hands
from lama_bot.handlers.updates import BotStatus, Text
from lama_bot.offers.actions import Rules
from lama_bot.screens import notices, replies
from lama_bot.workers.delivery import closed_chats

GREETING_SECONDS = 30


async def on_start(context: Context, _: Text) -> None:
    """Greet, or seat a person who was joining a lobby, even if the link's payload was lost."""
    if not context.in_private:
        await context.reply(replies.greeting(context.say_to_chat))
        return
    own = await context.own_rooms()
    if not all(room.holds_seat(context.user.id) for room in own):
        await hands.resend(context, own)
        return
    for room in own:
        closed_chats.regain_touch(
            room, context.tx.chat_state(room), context.user.id, context.tx.now
        )
    await context.reply(replies.welcome(context.say, context.bot))


async def greet(context: Context, _: Text | BotStatus) -> None:
    """Greet a group once. Adding the bot by a link sends both a status update and /start."""
    if await claim_greeting(context, context.chat):
        await context.reply(replies.greeting(context.say_to_chat))


async def claim_greeting(context: Context, chat: int) -> bool:
    return await context.tx.first_time(f"reply:{chat}:start", GREETING_SECONDS)


async def on_help(context: Context, _: Text) -> None:
    say = context.say_to_chat
    owners = notices.menu(say) if context.chat == context.admin.owner.id else []
    await context.reply(replies.commands(say, context.in_private, context.bot, owners))


async def on_rules(context: Context, _: Text) -> None:
    await context.reply(replies.rules(context.say_to_chat))


async def on_rules_button(context: Context, _: Rules) -> Answer:
    return Answer(context.say("rules-in-brief"), alert=True)
