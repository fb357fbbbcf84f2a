"""Asking before an action, and acting on the answer."""

from lama_bot.chats.questions import Address, Question, round_of
from lama_bot.offers import actions
from lama_bot.offers.asked import Asked, Effect
from lama_bot.offers.forecast import forecast
from lama_bot.offers.lines import Line
from lama_bot.service import rooms, scoreboards
from lama_bot.service.actor import Actor
from lama_bot.store.transaction import Transaction
from lama_bot.tables.play.table import tables_among
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Room, SeatHolder
from lama_bot.tables.scene import Scene

ID_BYTES = 3
# The same question is not sent again this soon.
REPEAT_SECONDS_IN_A_GROUP, REPEAT_SECONDS = 5, 1


async def ask(
    tx: Transaction, actor: Actor, room: Room, action: Asked, address: Address | None
) -> None:
    """Store a question. It takes the place of this person's earlier one, if that is open."""
    scene, chat = await _whole_scene(tx, room), tx.chat_state(room)
    await rooms.require(tx, actor, room, action.check)
    question = Question.about(action, scene, actor.id, tx.now, tx.random_hex(ID_BYTES), address)
    question.asker = _id_to_store(actor)
    earlier = [one for one in chat.questions if one.asker == question.asker and not one.outcome]
    if not any(_is_a_repeat(question, one) for one in earlier):
        chat.questions = [*(one for one in chat.questions if one not in earlier), question]


async def say_yes(
    tx: Transaction, actor: Actor, room: Room, id: str, address: Address | None
) -> Question:
    """Carry out the action if it still leads to what the question said. Otherwise ask again."""
    question = _open_question(tx, actor, room, id)
    action, scene = _action_of(question), await _whole_scene(tx, room)
    agrees = question.is_put_to(actor.id, room)
    effect: Effect | None = action.carry_out
    if agrees:
        is_recent = question.is_recent(room, tx.now)
        effect = action.if_agreed(scene, question.asker) if is_recent else None
    elif not await _may_still_act(tx, actor, room, question):
        effect = None
    question.outcome, question.answered_by = Line("question-outdated"), _id_to_store(actor)
    if not effect:
        return question
    # An agreement carries out the asker's wish, so the action is in the asker's name.
    user = question.asker if agrees else actor.id
    promised = [question.forecast] if actor.id == question.asker else [question.if_agreed]
    if actor.id != question.asker and not agrees:  # An admin, who has read both forecasts.
        promised.append(question.forecast)
    outcome = forecast(effect, scene, user, tx.now)
    if outcome in promised:
        by = _named(actor, room)
        question.outcome = Line("told-agreed", (by,)) if agrees else action.done(scene, by)
        for changed, events in effect(scene, user, tx.now):
            rooms.report(tx, changed, events)
    elif agrees:
        _ask_the_others_again(tx, scene, question)
    else:
        await ask(tx, actor, room, action, address)
    return question


async def say_no(tx: Transaction, actor: Actor, room: Room, id: str) -> Question:
    question = _open_question(tx, actor, room, id)
    if actor.id != question.asker and not question.is_put_to(actor.id, room):
        await _may_still_act(tx, actor, room, question)
    question.outcome = Line("done-kept" if room.is_for_later else "done-play-on")
    question.answered_by = _id_to_store(actor)
    return question


def ask_others(tx: Transaction, actor: Actor, room: Room, id: str) -> None:
    """Put the question to the other players too, at most once a turn."""
    question, chat = _open_question(tx, actor, room, id), tx.chat_state(room)
    if actor.id != question.asker or not question.needs_agreement:
        raise Refusal(Why.NOT_YOUR_QUESTION)
    if chat.turn.stop_asked:
        raise Refusal(Why.CANNOT_ASK)
    chat.turn.stop_asked = question.are_others_asked = True
    question.asked_at, question.round = tx.now, round_of(room)


async def _whole_scene(tx: Transaction, room: Room) -> Scene:
    scene, tables = await rooms.scene_of(tx, room), [room]
    if (championship := scene.championship) and championship is room:
        await scoreboards.catch_up(tx, championship)
        tables = await tx.rooms(line.id for line in championship.running)
    return scene._replace(tables=tables_among(tables))


def _open_question(tx: Transaction, actor: Actor, room: Room, id: str) -> Question:
    question = next((one for one in tx.chat_state(room).questions if one.id == id), None)
    if not question or question.outcome:
        raise Refusal(Why.QUESTION_CLOSED)
    if not (actor.id == question.asker or question.is_in_group or question.are_others_asked):
        raise Refusal(Why.NOT_YOUR_QUESTION)
    return question


async def _may_still_act(tx: Transaction, actor: Actor, room: Room, question: Question) -> bool:
    """False if the asker no longer may. Anybody else who may not is refused."""
    action = _action_of(question)
    if actor.id != question.asker and action.is_personal:
        raise Refusal(Why.NOT_YOUR_QUESTION)
    try:
        await rooms.require(tx, actor, room, action.check)
    except Refusal as refusal:
        if actor.id != question.asker or refusal.why is Why.TRY_AGAIN:
            raise
        return False
    return True


def _ask_the_others_again(tx: Transaction, scene: Scene, old: Question) -> None:
    id = tx.random_hex(ID_BYTES)
    renewed = Question.about(_action_of(old), scene, old.asker, tx.now, id, old.address)
    renewed.are_others_asked = old.are_others_asked
    renewed.asked_at, renewed.round = old.asked_at, old.round
    tx.chat_state(scene.room).questions.append(renewed)


def _action_of(question: Question) -> Asked:
    if not isinstance(action := actions.read(question.action), Asked):
        raise Refusal(Why.QUESTION_CLOSED)
    return action


def _is_a_repeat(new: Question, old: Question) -> bool:
    seconds = REPEAT_SECONDS_IN_A_GROUP if new.is_in_group else REPEAT_SECONDS
    places = [one.address and (one.address.in_group, one.address.topic) for one in (new, old)]
    is_the_same = (new.action, new.forecast, places[0]) == (old.action, old.forecast, places[1])
    return is_the_same and abs(new.asked_at - old.asked_at) < seconds


def _id_to_store(actor: Actor) -> int:
    """All anonymous admins share one id, which must not gather every group's rooms."""
    return 0 if actor.is_anonymous else actor.id


def _named(actor: Actor, room: Room) -> SeatHolder:
    seat = room.seat_of(actor.id)
    return SeatHolder.of(0, seat) if seat else SeatHolder(seat=0, name=actor.name)
