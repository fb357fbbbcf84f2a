"""Asking before an action, and the buttons of a question. The room's worker shows the question."""

from lama_bot.chats.messages import Answer, Reply
from lama_bot.chats.questions import Address, Question
from lama_bot.handlers.context import Context
from lama_bot.locales import Voice
from lama_bot.offers.actions import AskOthers, No, Yes
from lama_bot.offers.asked import Asked
from lama_bot.screens import replies
from lama_bot.screens.dialogs import sentence
from lama_bot.service import questions
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room


async def on_asked(context: Context, room: Room, action: Asked) -> Answer:
    await questions.ask(context.tx, context.actor, room, action, _address(context, room))
    await context.close_menu()
    return Answer()


async def on_yes(context: Context, room: Room, tap: Yes) -> Answer:
    address = _address(context, room)
    question = await questions.say_yes(context.tx, context.actor, room, tap.question, address)
    return _outcome(context, question)


async def on_no(context: Context, room: Room, tap: No) -> Answer:
    question = await questions.say_no(context.tx, context.actor, room, tap.question)
    chat, asker = context.tx.chat_state(room), question.asker
    is_waiting = question.are_others_asked and asker != context.user.id
    if is_waiting and chat.contact(asker).reachable and not chat.is_on_page(asker):
        question.address = None  # A new message replaces it, since an edit makes no sound.
        say = Voice(chat.contact(asker).language)
        await context.post(Reply(chat=asker, screen=replies.line(say("done-play-on"))), say)
    return _outcome(context, question)


async def on_ask_others(context: Context, room: Room, tap: AskOthers) -> Answer:
    questions.ask_others(context.tx, context.actor, room, tap.question)
    return Answer(context.say("done-asked"), alert=context.on_page)


def _address(context: Context, room: Room) -> Address | None:
    place = context.tx.place(room)
    if context.on_page:
        return None
    if context.in_group and not (place and place.chat == context.chat):
        raise Refusal(Why.UNKNOWN_BUTTON)
    return Address(
        in_group=context.in_group,
        topic=context.origin.topic,
        quotes=context.quotes,
        language=context.say_to_chat.language,
        words_only=context.in_private and context.words_only,
    )


def _outcome(context: Context, question: Question) -> Answer:
    assert question.outcome
    is_surprising = question.outcome.id == "question-outdated"
    return Answer(sentence(context.say, question.outcome), alert=is_surprising and context.on_page)
