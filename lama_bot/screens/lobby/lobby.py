"""The lobby: in its group, and in the private chats of its people."""

from collections.abc import Sequence

from engine import Rules
from lama_bot.chats.messages import Button, Screen, bold, dotted, mention, screen
from lama_bot.chats.state import GROUP, ChatState
from lama_bot.locales import Voice
from lama_bot.screens import actions
from lama_bot.screens.buttons import NO_PAGE, Links, button, share_link
from lama_bot.screens.game_names import game_name
from lama_bot.screens.lobby import options, when
from lama_bot.screens.names import (
    distinct,
    label,
    row,
    seat_name,
    seat_names,
    whereabouts,
    wins_so_far,
)
from lama_bot.tables.club.plans import NightStage
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.room import Seat

WHEN = "when"
PEOPLE = "people"  # The page for choosing a person to remove from the lobby.


def lobby_page(lobby: Lobby, chat: ChatState, links: Links = NO_PAGE) -> Screen:
    """The group's message."""
    say, id = Voice(lobby.options.language), lobby.id
    if not lobby.is_open:
        return screen([bold(say(f"closed-{lobby.ending}"))])
    quick = button(say("button-quick"), actions.OpenQuick())
    return screen(
        *_who_and_what(say, lobby),
        [what_next(say, lobby), say("lobby-help")],
        keyboard=[
            _ways_in(say, lobby),
            *_controls(say, lobby),
            [
                links.group_button(say, id),
                quick if lobby.is_slow_by_choice and not lobby.is_for_later else None,
            ],
            [_start_button(say, lobby)],
        ],
    )


def seated(lobby: Lobby, chat: ChatState, seat: Seat, links: Links) -> Screen:
    """A person's private message until the deal."""
    say = Voice(chat.contact(seat.user).language)
    where = game_name(say, lobby, chat.place, seat.user)
    if not lobby.is_open:
        return screen([dotted(bold(say(f"closed-{lobby.ending}")), where)])
    if not chat.place:
        return _among_friends(say, lobby, chat, seat, links)
    muted = say("muted") if chat.place.muted else ""
    news = [_latest(say, chat, seat), dotted(bold(say("seated")), where), say("seated-next"), muted]
    card_table = [links.private_button(say, lobby.id)]
    if lobby.night:
        news[1:3] = [dotted(bold(night_news(say, lobby)), where)]
    elif not lobby.rematch:
        lesson = say("in-short") if chat.contact(seat.user).newcomer else ""
        return screen(news, summary(say, lobby), [lesson], keyboard=[card_table])
    is_ahead = lobby.night and lobby.night.is_ahead
    buttons = [_leave_button(say, lobby), None if is_ahead else _start_button(say, lobby)]
    paragraphs = [news, *_who_and_what(say, lobby), [what_next(say, lobby)]]
    return screen(*paragraphs, keyboard=[card_table, buttons])


def invited(lobby: Lobby, chat: ChatState, seat: Seat) -> Screen:
    say = Voice(chat.contact(seat.user).language)
    join = button(say("button-join"), actions.Join(lobby.id), style="primary")
    decline = button(say("button-decline"), actions.Leave(lobby.id))
    return screen(
        [dotted(bold(_invitation(say, lobby)), whereabouts(say, chat.place))],
        *_who_and_what(say, lobby),
        keyboard=[[join, decline]],
    )


def call(lobby: Lobby, seats: Sequence[Seat]) -> Screen:
    """Mentions people who have no private chat, to invite them or to remind them of a night."""
    say = Voice(lobby.options.language)
    names = ", ".join(mention(seat.user, seat_name(say, seat)) for seat in seats if seat.user)
    decline = button(say("button-decline"), actions.Leave(lobby.id))
    if not lobby.invited:
        return screen([night_news(say, lobby), _time(say, lobby), row(say, names)])
    return screen(
        [_invitation(say, lobby), row(say, names)], keyboard=[_ways_in(say, lobby), [decline]]
    )


def options_of(lobby: Lobby, chat: ChatState, reader: int) -> Screen | None:
    """The options' message, if this reader has it open."""
    page, _, part = chat.pages.get(reader, "").partition(" ")
    if page in ("", PEOPLE):
        return None
    say = Voice(lobby.options.language if reader == GROUP else chat.contact(reader).language)
    if page == options.LANGUAGE and chat.place:
        return options.languages(say, lobby.id, lobby.options.language, int(part or 0))
    if page == WHEN:
        step, _, value = part.partition(" ")
        return when.page(say, lobby, when.Step(step), value)
    return options.menu(
        say, lobby.id, options.chosen(lobby.options, options.offered_in(lobby)), lobby
    )


def _among_friends(say: Voice, lobby: Lobby, chat: ChatState, seat: Seat, links: Links) -> Screen:
    assert seat.user
    may_unseat = seat.user == lobby.leader and len(lobby.players) > 1
    if chat.pages.get(seat.user) == PEOPLE and may_unseat:
        return _people(say, lobby)
    address = links.invitation(lobby.id)
    invite = Button(
        say("button-invite"), url=share_link(address, say("invitation")), style="primary"
    )
    unseat = button(say("button-unseat"), actions.ShowPage(lobby.id, PEOPLE))
    return screen(
        [_latest(say, chat, seat) or (night_news(say, lobby) if lobby.night else "")],
        *_who_and_what(say, lobby),
        [say("lobby-link"), address],
        [what_next(say, lobby), say("in-short") if chat.contact(seat.user).newcomer else ""],
        keyboard=[
            [invite],
            *_controls(say, lobby),
            [links.private_button(say, lobby.id), unseat if may_unseat else None],
            [_start_button(say, lobby)],
        ],
    )


def _who_and_what(say: Voice, lobby: Lobby) -> list[list[str]]:
    title = dotted(
        heading(say, lobby),
        say("lobby-count", count=len(lobby.seats)),
        say("tables", count=lobby.table_count) if lobby.table_count > 1 else "",
    )
    coming = ", ".join(distinct(label(say, name) for name in lobby.coming.values()))
    missing = ", ".join(seat_names(say, lobby.invited))
    return [
        [
            bold(title),
            row(say, ", ".join(seat_names(say, lobby.seats))),
            coming and say("lobby-coming", names=coming, count=len(lobby.coming)),
            missing and say("lobby-missing", names=missing),
            wins_so_far(say, [*lobby.seats, *lobby.invited], lobby.earlier_wins),
        ],
        [_time(say, lobby), *summary(say, lobby)],
    ]


def heading(say: Voice, lobby: Lobby) -> str:
    if lobby.championship:
        return f"🏆 {say('championship-name')}"
    return say("lobby-rematch" if lobby.rematch else "lobby-title")


def night_news(say: Voice, lobby: Lobby) -> str:
    """The first line of a private message about a night."""
    is_soon = lobby.night and lobby.night.stage is NightStage.REMINDED
    if lobby.night and lobby.night.stage in (NightStage.TOO_FEW, NightStage.MISSED):
        return say("night-not-begun")
    return say("night-soon") if is_soon else say("seated")


def _time(say: Voice, lobby: Lobby) -> str:
    return f"🗓 {when.time_of(say, lobby)}" if lobby.night and lobby.is_for_later else ""


def _is_calling(lobby: Lobby) -> bool:
    return lobby.night is not None and not lobby.is_for_later


def _invitation(say: Voice, lobby: Lobby) -> str:
    return say("night-roll-call") if _is_calling(lobby) else say("invited")


def summary(say: Voice, lobby: Lobby) -> list[str]:
    values = options.chosen(lobby.options, options.AMONG_FRIENDS)
    clock = options.label(say, "clock", values["clock"])
    pace = say("a-turn", time=clock) if lobby.options.clock else say("no-clock")
    has_house_rules = lobby.options.rules is not Rules.BASIC
    return [
        options.terms_of(say, lobby.championship) if lobby.championship else "",
        dotted(options.label(say, "limit", values["limit"]), pace),
        options.named(say, "rules", values["rules"]) if has_house_rules else "",
        options.named(say, "level", values["level"]) if lobby.computers else "",
    ]


def what_next(say: Voice, lobby: Lobby) -> str:
    if lobby.night:
        stage = NightStage.FIXED if lobby.night.is_ahead else lobby.night.stage
        return say(f"night-{stage}")
    if lobby.championship:
        return "" if lobby.has_enough_players else say("why-too-few-entrants")
    if lobby.deals_itself and lobby.awaited:
        return say("lobby-deals-itself")
    if len(lobby.seats) == 1 and not lobby.awaited:
        return say("lobby-alone")
    if lobby.rematch and not lobby.awaited:
        return say("lobby-all-back")
    return say("lobby-ready") if lobby.is_among_friends or lobby.rematch else ""


def _latest(say: Voice, chat: ChatState, reader: Seat) -> str:
    """Who has just come or gone. It is the first line, which a notification shows."""
    news = chat.lobby_news
    if not news or news.seat.user == reader.user:
        return ""
    return say(
        "lobby-joined" if news.has_joined else "lobby-declined", name=seat_name(say, news.seat)
    )


def _ways_in(say: Voice, lobby: Lobby) -> list[Button]:
    return [
        button(say("button-join"), actions.Join(lobby.id), style="primary"),
        button(say("button-play-here"), actions.PlayHere(lobby.id)),
    ]


def _controls(say: Voice, lobby: Lobby) -> list[list[Button | None]]:
    return [
        [
            None if lobby.championship else button(say("button-add-bot"), actions.AddBot(lobby.id)),
            button(say("button-options"), actions.ShowOptions(lobby.id, True)),
        ],
        [button(say("button-rules"), actions.Rules()), _leave_button(say, lobby)],
    ]


def _people(say: Voice, lobby: Lobby) -> Screen:
    rows = [
        [button(name, actions.Unseat(lobby.id, seat.user, False))]
        for seat, name in zip(lobby.seats, seat_names(say, lobby.seats), strict=True)
        if seat.user and seat.user != lobby.leader
    ]
    cancel = button(say("button-cancel"), actions.ShowPage(lobby.id, ""))
    return screen([say("ask-unseat")], keyboard=[[cancel], *rows])


def _leave_button(say: Voice, lobby: Lobby) -> Button:
    return button(say("button-leave"), actions.Leave(lobby.id))


def _start_button(say: Voice, lobby: Lobby) -> Button:
    return button(say("button-start"), actions.Start(lobby.id), style="success")
