"""The question that a person's card table shows, if one waits for them."""

from lama_bot.chats.questions import Question
from lama_bot.chats.state import RoomDocument
from lama_bot.locales import Voice
from lama_bot.offers.actions import No
from lama_bot.screens import questions
from lama_bot.screens.dialogs import Dialog, sentence
from lama_bot.screens.page import parts
from lama_bot.screens.page.parts import Json

RECENT_SECONDS = 120  # For this long, a person's own question follows them to a page that opens.


def of_room(say: Voice, document: RoomDocument, user: int, now: float) -> Json:
    """`question` is the newest that is open. `reply` is another player's answer to one's own."""
    shown: Json = {}
    for question in document.chat.questions:
        if dialog := _dialog(say, question, document, user, now):
            no = No(document.id, question.id).data
            shown["question"] = {**parts.dialog(dialog), "id": question.id, "no": no}
        elif question.outcome and question.asker == user != (question.answered_by or user):
            shown["reply"] = {"id": question.id, "text": sentence(say, question.outcome)}
    return shown


def _dialog(
    say: Voice, question: Question, document: RoomDocument, user: int, now: float
) -> Dialog | None:
    room, chat = document.room, document.chat
    if question.is_a_request_to(user, room):
        return questions.to_other_player(say, question, room, chat, user)
    # Once the others have been asked, the asker plays on.
    is_own = question.asker == user and not (question.outcome or question.are_others_asked)
    is_recent = now - question.asked_at < RECENT_SECONDS
    return questions.to_asker(say, question, room, chat) if is_own and is_recent else None
