"""A player's worst moves. This is a chart's caption, so its limit is 1,024 characters."""

from engine import Move, View
from lama_bot.chats.messages import Screen, bold, screen
from lama_bot.locales import Voice
from lama_bot.screens.buttons import NO_PAGE, Link, Links, journal_button
from lama_bot.screens.cards import face, faces
from lama_bot.tables.history.review import REAL_MISTAKE, Decision, Review


def review(say: Voice, record: Review, links: Links = NO_PAGE, has_chart: bool = True) -> Screen:
    mistakes = record.mistakes
    method = f"{say('review-chart')} " * has_chart + say("review-method")
    if mistakes:
        heading = [bold(say("review-title", count=len(mistakes)))]
    elif record.decisions:
        faultless = say("review-faultless", least=round(100 * REAL_MISTAKE))
        heading = [bold(say("review-title-faultless")), faultless]
    else:
        heading = [say("review-nothing")]
    return screen(
        heading,
        *(_mistake(say, number, mistake) for number, mistake in enumerate(mistakes, 1)),
        [
            method if record.decisions else "",
            say("review-left-out", count=record.left_out) if record.left_out else "",
            "" if record.is_whole else say("review-partial"),
        ],
        keyboard=[
            [links.private_button(say, record.id, Link.REPLAY), journal_button(say, record.id)]
        ],
    )


def percent(say: Voice, chance: float) -> str:
    """0% and 100% are never shown, since the chance is only an estimate."""
    rounded = round(100 * chance)
    return say("percent", number={0: "<1", 100: ">99"}.get(rounded, str(rounded)))


def _mistake(say: Voice, number: int, mistake: Decision) -> list[str]:
    view, made, best = mistake.view, mistake.made, mistake.best
    rival = min(score for seat, score in enumerate(view.scores) if seat != view.seat)
    return [
        bold(say("review-round", number=number, round=view.round, top=face(view.top))),
        say("journal-cards", cards=faces(view.hand)),
        say("review-scores", own=view.scores[view.seat], rival=rival) if view.sheets else "",
        _others(say, view),
        say("review-made", move=move_name(say, made), chance=percent(say, mistake.chances[made])),
        say("review-better", move=move_name(say, best), chance=percent(say, mistake.chances[best])),
    ]


def _others(say: Voice, view: View) -> str:
    """How near to going out the nearest opponent was."""
    others = (
        seat for seat, has_folded in enumerate(view.folded) if seat != view.seat and not has_folded
    )
    fewest = min((view.hand_sizes[seat] for seat in others), default=0)
    return (
        say("review-others", cards=say("cards-held", count=fewest))
        if fewest
        else say("review-alone")
    )


def move_name(say: Voice, move: Move) -> str:
    if move.card:
        return say("review-play", card=face(move.card))
    return say("review-draw" if move is Move.DRAW else "review-fold")
