"""A bot that has an owner: they let the players in, and keep an intruder out."""

from lama_bot.sandbox import Chat
from tests.simulation import playing
from tests.simulation.stage import Stage
from tests.simulation.visitors import Behaviour, Visitor, latest

INTRUDER = "Eve"


def owner_and_intruder(stage: Stage, homes: list[Chat]) -> list[Visitor]:
    if not stage.owner:
        return []
    visitors = [Visitor(stage, stage.owner, stage.owner.private, [_answer, _look_after(homes)])]
    if stage.needs_approval:
        eve = stage.telegram.person(INTRUDER)
        den = stage.telegram.group(f"{INTRUDER}'s den", [eve])
        for home in (eve.private, den):
            stage.kept_out.append(home)
            visitors.append(Visitor(stage, eve, home, [playing.open_a_table]))
    return visitors


def check_kept_out(stage: Stage) -> None:
    for chat in stage.kept_out:
        if message := chat.newest(lambda message: message.keyboard):
            stage.trace.fail(f"access: {chat.title} was not let in, and has\n{message}")


async def _answer(visitor: Visitor) -> bool:
    for request in visitor.home.messages:
        button = request.button("Refuse" if INTRUDER in request.text else "Allow")
        if button and "✓" not in button.label and visitor.is_time_to(button.data):
            await visitor.tap(request, button.data)
            return True
    return False


def _look_after(homes: list[Chat]) -> Behaviour:
    """A request is lost if its process dies, so players who still wait get in by their id."""

    async def look(visitor: Visitor) -> bool:
        if not visitor.is_time_to("look", every=90):
            return False
        visitor.say("/status")
        for home in homes:
            if visitor.stage.needs_approval and not latest(home):
                visitor.say(f"/allow {home.id}")
        return True

    return look
