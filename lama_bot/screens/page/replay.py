"""A finished game on the page: each move, the chart of one player's chance, and their mistakes."""

from lama_bot.chats.messages import dotted
from lama_bot.locales import Voice
from lama_bot.screens.buttons import Link, Links, share_link
from lama_bot.screens.history.review import move_name, percent
from lama_bot.screens.names import holder_names, title
from lama_bot.screens.page import parts
from lama_bot.screens.page.parts import Json
from lama_bot.tables.history.replay import Frame, Replay, ReplayRound
from lama_bot.tables.history.review import Decision


def replay(say: Voice, replay: Replay, links: Links, shared: str, is_own: bool) -> Json:
    """`shared` is what a link to this replay must carry."""
    names = holder_names(say, replay.holders)
    people = [
        parts.person(name, one.computer) for one, name in zip(replay.holders, names, strict=True)
    ]
    decisions = {decision.number: decision for decision in replay.review.decisions}
    mistakes = {mistake.number for mistake in replay.review.mistakes}
    count = sum(len(round.frames) for round in replay.rounds)

    def frame(round: int, one: Frame) -> Json:
        number = one.number - replay.rounds[0].frames[0].number + 1
        shown = {
            **_table(one),
            "round": round,
            "title": say("page-move-of", move=number, moves=count),
            "text": parts.move_in_full(say, people[one.mover]["name"], one.move),
        }
        if decision := decisions.get(one.number):
            shown |= _judged(say, decision, shown["text"], one.number in mistakes)
        return shown

    frames: list[Json] = []
    for number, round in enumerate(replay.rounds):
        frames += [frame(number, one) for one in round.frames]
        if round.sheet:
            frames.append({"round": number, "title": say("sheet-title", round=round.sheet.round)})
    if decisions and (has_won := replay.review.has_won) is not None:
        frames[-1]["chances"] = [int(has_won)] * 2  # The chart ends at the result.
    share = share_link(links.to_page(Link.REPLAY, shared), say("page-share-text"))
    return {
        "type": "replay",
        "id": replay.id,
        "target": f"{Link.REPLAY}_{replay.id if is_own else shared}",
        "title": dotted(
            say("button-review") if is_own else people[replay.player]["name"],
            title(say, replay.title) if is_own and replay.title is not None else "",
        ),
        "me": replay.holders[replay.player].seat,
        "isOwn": is_own,
        "rounds": [_round(say, round, people) for round in replay.rounds],
        "frames": frames,
        "verdict": say("review-title-faultless") if decisions and not mistakes else "",
        "buttons": [parts.link_to(say("page-share"), share)] * is_own,
    }


def _table(frame: Frame) -> Json:
    table = frame.table
    return {
        "onTurn": table.turn,
        "discards": table.discards[-2:],
        "pile": table.pile_size,
        "cards": table.hand_sizes,
        "folded": table.folded,
        "hand": frame.hand,
        "played": frame.move.card,
    }


def _judged(say: Voice, decision: Decision, made: str, is_mistake: bool) -> Json:
    chances, best = decision.chances, decision.best
    better = say("review-better", move=move_name(say, best), chance=percent(say, chances[best]))
    return {
        "chances": [round(chances[best], 3), round(chances[decision.made], 3)],
        "text": say("page-chance", move=made, chance=percent(say, chances[decision.made])),
        "better": better if is_mistake else "",
    }


def _round(say: Voice, round: ReplayRound, people: list[Json]) -> Json:
    table, players = round.frames[0].table, [people[holder] for holder in round.holders]
    return {
        "seats": [
            one | parts.points(say, score) for one, score in zip(players, table.scores, strict=True)
        ],
        "sheet": round.sheet and parts.sheet(say, round.sheet, players, table.limit),
    }
