"""A question, as its asker reads it and as the other players do."""

from lama_bot.chats.messages import Button, dotted
from lama_bot.chats.questions import Question, keeps_playing
from lama_bot.chats.state import ChatState
from lama_bot.locales import Voice
from lama_bot.offers import actions
from lama_bot.screens.buttons import button
from lama_bot.screens.dialogs import Dialog, Row, sentence
from lama_bot.screens.game_names import game_name, name_in_its_group
from lama_bot.screens.names import seat_name, whereabouts
from lama_bot.tables.room import Room


def to_asker(say: Voice, question: Question, room: Room, chat: ChatState) -> Dialog:
    """In a private chat, or on the card table."""
    title = dotted(sentence(say, question.title), _name(say, room, chat, question.asker))
    lines = [sentence(say, line) for line in question.forecast]
    rows = [Row(_answers(say, question, room))]
    if question.are_others_asked:  # No Yes: it would take the loss that they hope to avoid.
        return Dialog(title, [Row(_answers(say, question, room)[1:])], [say("done-asked")])
    if question.needs_agreement and chat.turn.stop_asked:
        lines.append(say("why-cannot-ask"))
    elif question.needs_agreement:
        ask = actions.AskOthers(room.id, question.id)
        rows.append(Row([button(say("button-ask-others"), ask)]))
    return Dialog(title, rows, lines)


def to_group(say: Voice, question: Question, room: Room) -> Dialog:
    """The asker and the other players share it."""
    lines = [sentence(say, line) for line in question.forecast]
    if question.needs_agreement:
        lines += [say("if-agreed"), *(sentence(say, line) for line in question.if_agreed or ())]
    title = dotted(sentence(say, question.title), _name(say, room, None, None))
    return Dialog(title, [Row(_answers(say, question, room))], lines)


def to_other_player(
    say: Voice, question: Question, room: Room, chat: ChatState, reader: int | None
) -> Dialog:
    wish = say("ask-to-agree", name=seat_name(say, room.require_seat(question.asker)))
    lines = [sentence(say, line) for line in question.if_agreed or ()]
    title = dotted(wish, _name(say, room, chat, reader))
    return Dialog(title, [Row(_answers(say, question, room))], lines)


def _name(say: Voice, room: Room, chat: ChatState | None, reader: int | None) -> str:
    """`chat` is None in the room's own group. Some questions name their room already."""
    if room.naming.stage == "solo" or room.championship_id == room.id:
        return whereabouts(say, chat.place if chat else None)
    return game_name(say, room, chat.place, reader) if chat else name_in_its_group(say, room.naming)


def _answers(say: Voice, question: Question, room: Room) -> list[Button]:
    no = say("button-play-on") if keeps_playing(room) else say("button-cancel")
    return [
        button(say("button-yes"), actions.Yes(room.id, question.id), style="danger"),
        button(no, actions.No(room.id, question.id)),
    ]
