"""The one list of what a person can do in a room.

Each offer names the check that will accept or refuse its action, and is made only if that passes.
The moves are not here: they depend on a hand, and `View.legal` lists them.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from engine import Level
from lama_bot.offers import actions, asked
from lama_bot.offers.actions import Menu, ShowMenu
from lama_bot.offers.button_data import Action
from lama_bot.offers.lines import Line
from lama_bot.tables import checks
from lama_bot.tables.checks import Check
from lama_bot.tables.club.championship import Championship
from lama_bot.tables.club.plans import Format
from lama_bot.tables.lobby import Lobby
from lama_bot.tables.play.table import Table
from lama_bot.tables.records.daily import PLAYERS_SEAT
from lama_bot.tables.records.result import result_of
from lama_bot.tables.refusals import Why
from lama_bot.tables.room import Phase, Room
from lama_bot.tables.scene import Asker, Scene
from lama_bot.tables.seats import Presence, Seat, SeatHolder


class Spot(Enum):
    """Where a surface puts an offer."""

    WAY_IN = auto()  # It gives the person a seat: Join, I'm back.
    NEXT = auto()  # It moves the game on: Start, Next round, Rematch.
    IN_SIGHT = auto()  # A plain button.
    MENU = auto()  # Under Menu. A lobby in a chat has these under Options, if it has that button.
    OPTIONS = auto()  # Under Options, on the page that More leads to.


class Offer(NamedTuple):
    label: Line
    action: Action
    spot: Spot
    check: Check
    is_chosen: bool = False  # For a switch that is on.
    not_yet: Why | None = None  # Set for a button that only keeps its place: see `surfaces.py`.


def offers(scene: Scene, asker: Asker) -> list[Offer]:
    return _accepted(candidates(scene, asker), scene, asker)


def in_menu(menu: Menu, scene: Scene, asker: Asker) -> list[Offer]:
    """The offers of Manage, or of the list of people."""
    listed = _to_manage(scene) if menu is Menu.MANAGE else _to_unseat(scene, asker)
    return _accepted(listed, scene, asker)


def candidates(scene: Scene, asker: Asker) -> Iterable[Offer]:
    """What this kind of room can offer, before any check."""
    match scene.room:
        case Table() as table:
            return _at_a_table(table, asker) if table.is_open else _after_a_game(table)
        case Lobby() as lobby:
            return _in_a_lobby(lobby, asker)
        case Championship() as championship:
            return _in_a_championship(championship, asker)
    return ()


def depend_on_the_turn(room: Room, seats: Iterable[Seat | None]) -> bool:
    """If false, these seats' people have the same offers after a move in a round as before it."""
    return room.is_solo or any(seat and seat.user and seat.is_absent for seat in seats)


def _accepted(listed: Iterable[Offer], scene: Scene, asker: Asker) -> list[Offer]:
    return [offer for offer in listed if not checks.refusal_of(offer.check, scene, asker)]


def _with_question(label: Line, action: asked.Asked, spot: Spot = Spot.MENU) -> Offer:
    return Offer(label, action, spot, action.check)


def _in_a_lobby(lobby: Lobby, asker: Asker) -> Iterator[Offer]:
    id, is_invited = lobby.id, lobby.invitation_of(asker.user) and not lobby.takes_part(asker.user)
    yield Offer(Line("button-join"), actions.Join(id), Spot.WAY_IN, checks.join)
    leave = Line("button-decline") if is_invited else Line("button-leave")
    yield Offer(leave, actions.Leave(id), Spot.IN_SIGHT, checks.leave)
    # It is in sight while somebody may need it: they tapped Join, and have no private chat yet.
    yield _play_here(id, Spot.WAY_IN if lobby.coming else Spot.OPTIONS)
    yield Offer(Line("button-add-bot"), actions.AddBot(id), Spot.IN_SIGHT, checks.add_computer)
    options = actions.ShowOptions(id, True)
    yield Offer(Line("button-options"), options, Spot.IN_SIGHT, checks.set_options)
    yield Offer(Line("button-start"), actions.Start(id), Spot.NEXT, checks.start)
    if lobby.is_for_later:
        spot = Spot.IN_SIGHT if lobby.night and lobby.night.is_ahead else Spot.MENU
        yield _with_question(Line("button-call-off"), asked.Stop(id), spot)
    else:
        yield _with_question(Line("button-stop"), asked.Stop(id))
    if any(seat.user != asker.user for seat in lobby.players):
        people = ShowMenu(id, Menu.PEOPLE)
        yield Offer(Line("button-unseat"), people, Spot.MENU, checks.unseat_somebody)
    yield Offer(Line("button-when"), actions.When(id, "days"), Spot.OPTIONS, checks.plan)
    remove = actions.RemoveBot(id)
    yield Offer(Line("button-remove-bot"), remove, Spot.OPTIONS, checks.remove_computer)
    if not (lobby.is_among_friends or lobby.computers):
        is_on = lobby.championship is not None
        switch = actions.Plan(id, 0 if is_on else Format().games, True)
        yield Offer(Line("name-championship"), switch, Spot.OPTIONS, checks.plan, is_on)


def _play_here(id: str, spot: Spot) -> Offer:
    return Offer(Line("button-play-here"), actions.PlayHere(id), spot, checks.play_here)


def _at_a_table(table: Table, asker: Asker) -> Iterator[Offer]:
    id, seat = table.id, table.seat_of(asker.user)
    if not seat:
        yield Offer(Line("button-take-seat"), actions.TakeSeat(id), Spot.WAY_IN, checks.take_seat)
    elif table.must_come_back(asker.user):
        label = Line("button-rejoin" if seat.presence is Presence.LEFT else "button-back")
        label = Line("button-resume") if table.phase is Phase.PAUSED else label
        yield Offer(label, actions.ComeBack(id), Spot.WAY_IN, checks.come_back)
    if table.solo:
        yield from _playing_alone(table)
    if table.has_auto_play:
        is_on = asker.user in table.auto_play
        switch = actions.SetAutoPlay(id, not is_on)
        yield Offer(Line("button-auto-play"), switch, Spot.IN_SIGHT, checks.auto_play, is_on)
    if table.heat:
        yield _manage(table.heat.championship, Spot.MENU)
    if not table.solo:  # Alone, to leave is to stop.
        yield _with_question(Line("button-leave"), asked.LeaveGame(id))
    yield _with_question(Line("button-stop"), asked.Stop(id))
    if asker.is_admin and any(other.presence is Presence.HERE for other in table.seats):
        people = ShowMenu(id, Menu.PEOPLE)
        yield Offer(Line("button-replace"), people, Spot.MENU, checks.unseat_somebody)


def _playing_alone(table: Table) -> Iterator[Offer]:
    go_on = actions.NextRound(table.id, len(table.game.sheets))
    yield Offer(Line("button-go-on"), go_on, Spot.NEXT, checks.next_round)
    yield Offer(Line("button-hint"), actions.Hint(table.id), Spot.IN_SIGHT, checks.hint)
    if not table.daily:
        yield _solo_options(table)
    elif table.daily.is_first_game and all(one.seat != PLAYERS_SEAT for one in table.game.history):
        yield Offer(Line("button-learn-first"), actions.Open(), Spot.IN_SIGHT, checks.own_solo_game)


def _solo_options(table: Table) -> Offer:
    show = actions.ShowOptions(table.id, True)
    return Offer(Line("button-options"), show, Spot.IN_SIGHT, checks.own_solo_game)


def _after_a_game(table: Table) -> Iterator[Offer]:
    if table.daily:
        if table.daily.is_late:
            yield Offer(Line("button-daily"), actions.Daily(), Spot.IN_SIGHT, checks.own_solo_game)
        yield Offer(Line("button-solo"), actions.Open(), Spot.NEXT, checks.own_solo_game)
        return
    yield Offer(Line("button-rematch"), actions.Rematch(table.id), Spot.NEXT, checks.rematch)
    if not table.solo:
        options = actions.RematchOptions(table.id)
        yield Offer(Line("button-options"), options, Spot.IN_SIGHT, checks.rematch)
        return
    yield _solo_options(table)
    harder = list(Level)[list(Level).index(table.level_played) + 1 :]
    if harder and any(placing.holder.user for placing in result_of(table).winners):
        label = Line(f"button-level-{harder[0]}")
        yield Offer(label, actions.LevelUp(harder[0]), Spot.WAY_IN, checks.own_solo_game)


def _in_a_championship(championship: Championship, asker: Asker) -> Iterator[Offer]:
    id = championship.id
    # Once entries have closed, only an entrant who is out can join.
    join = Line("button-join" if championship.takes_entries else "button-rejoin")
    yield Offer(join, actions.Join(id), Spot.WAY_IN, checks.join)
    yield _play_here(id, Spot.WAY_IN)
    yield Offer(Line("button-leave"), actions.Leave(id), Spot.IN_SIGHT, checks.leave)
    yield _manage(id, Spot.IN_SIGHT)


def _manage(championship: str, spot: Spot) -> Offer:
    return Offer(Line("button-manage"), ShowMenu(championship, Menu.MANAGE), spot, checks.manage)


def _to_manage(scene: Scene) -> Iterator[Offer]:
    if not (championship := scene.championship):
        return
    id = championship.id
    for table in championship.running:
        skip = asked.GoOnWithout(id, table.number, championship.game)
        yield _with_question(Line("button-skip-table", number=table.number), skip)
    yield Offer(Line("button-unseat"), ShowMenu(id, Menu.PEOPLE), Spot.MENU, checks.manage)
    yield _with_question(Line("button-end-championship"), asked.Stop(id))


def _to_unseat(scene: Scene, asker: Asker) -> Iterator[Offer]:
    room = scene.room
    for index, seat in enumerate(room.seats):
        if not seat.user or (seat.user == asker.user and room is scene.championship):
            continue
        name = Line("button-person", (SeatHolder.of(index, seat),))
        if room is scene.championship:
            yield _with_question(name, asked.RemoveEntrant(room.id, seat.user))
        else:
            unseat = actions.Unseat(room.id, seat.user, room.is_dealt)
            yield Offer(name, unseat, Spot.MENU, partial(checks.unseat, user=seat.user))
