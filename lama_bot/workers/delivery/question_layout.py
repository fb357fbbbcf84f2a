"""The messages that any kind of room can have: its questions, and word to those left out."""

from lama_bot.chats.messages import Screen, Shown, dotted
from lama_bot.chats.questions import Question
from lama_bot.chats.state import ChatState
from lama_bot.locales import Voice
from lama_bot.screens import questions, replies
from lama_bot.screens.dialogs import in_chat, sentence
from lama_bot.screens.game_names import name_in_its_group
from lama_bot.screens.lobby import lobby
from lama_bot.screens.plain import plain
from lama_bot.tables.room import Room
from lama_bot.workers.delivery.waiting import Urgency
from lama_bot.workers.delivery.wanted import Layout, Wanted, to_group


def of_questions(room: Room, chat: ChatState, shown: Shown) -> Layout:
    """Once a question is answered, its first message says the outcome and its copies go."""
    messages: Layout = {}
    for question in chat.questions:
        name = f"question:{question.id}"
        if question.address and (name in shown.messages or not question.outcome):
            messages[name] = _where_it_was_asked(question, room, chat)
        if question.are_others_asked:
            messages |= _requests(name, question, room, chat)
    return messages


def of_left_out(room: Room, chat: ChatState) -> Layout:
    messages: Layout = {}
    for user, left_out in chat.left_out.items():
        name, contact = f"left-out:{user}", chat.contact(user)
        if contact.reachable:
            screen = lobby.left_out(Voice(contact.language), chat, left_out)
            messages[name] = _in_private(chat, user, screen)
    unreachable = [one for user, one in chat.left_out.items() if not chat.contact(user).reachable]
    if unreachable and chat.place:
        call = to_group(chat.place, lobby.left_out_in_group(room, unreachable))
        messages["left-out"] = call if chat.shown_in_group else None
    return messages


def _where_it_was_asked(question: Question, room: Room, chat: ChatState) -> Wanted:
    address = question.address
    assert address
    say, place = Voice(address.language), chat.place if address.in_group else None
    if question.outcome:
        name = name_in_its_group(say, room.naming) if room.naming.number else ""
        screen = replies.line(dotted(sentence(say, question.outcome), name))
    elif place:
        screen = in_chat(questions.to_group(say, question, room))
    else:
        screen = in_chat(questions.to_asker(say, question, room, chat))
    screen = plain(say, screen) if address.words_only else screen
    reader = place.chat if place else question.asker
    return Wanted(reader, address.topic, screen, Urgency.REPLY, quotes=address.quotes)


def _requests(name: str, question: Question, room: Room, chat: ChatState) -> Layout:
    messages: Layout = {}
    for user in (seat.user for seat in room.players if seat.user):
        if not question.is_a_request_to(user, room):
            continue
        contact = chat.contact(user)
        if chat.is_on_page(user):
            messages[f"{name}:{user}"] = None
        elif contact.reachable:
            request = questions.to_other_player(Voice(contact.language), question, room, chat, user)
            messages[f"{name}:{user}"] = _in_private(chat, user, in_chat(request))
        elif chat.place and chat.shown_in_group:
            request = questions.to_group(Voice(room.options.language), question, room)
            messages[f"{name}:group"] = to_group(chat.place, in_chat(request))
    return messages


def _in_private(chat: ChatState, user: int, screen: Screen) -> Wanted:
    contact = chat.contact(user)
    screen = plain(Voice(contact.language), screen) if contact.words_only else screen
    return Wanted(user, chat.thread_of(user), screen)
