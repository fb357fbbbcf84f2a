"""Who takes part in a run, and with which behaviours."""

from dataclasses import dataclass, field
from random import Random

from lama_bot.sandbox import Chat, Group
from tests.simulation import (
    browsing,
    history,
    joining,
    organising,
    owners,
    pages,
    playing,
    quitting,
)
from tests.simulation.stage import Stage
from tests.simulation.visitors import Behaviour, Visitor

NAMES = ("Ana", "Ben", "Cyd", "Dee", "Eli", "Flo", "Gus", "Hal")
PAIRS = (["Jan", "Kim"], ["Moe", "Nia"], ["Pam", "Ray"])


@dataclass
class Cast:
    visitors: list[Visitor] = field(default_factory=list)
    playing_in: list[Chat] = field(default_factory=list)  # Each must see a game to its end.


def cast_for(stage: Stage) -> Cast:
    rng, cast = stage.chance("cast"), Cast()
    has_club = rng.random() < 0.75
    if has_club:
        _add_club(stage, cast, rng)
    if not has_club or rng.random() < 0.15:
        _add_solo_player(stage, cast)
    if rng.random() < 0.4:
        _add_idle_lobby(stage, cast)
    if rng.random() < 0.15:
        _add_friends(stage, cast)
    if stage.chance("private reader").random() < 0.3:
        reader = stage.telegram.person("Uma")
        cast.visitors.append(Visitor(stage, reader, reader.private, [browsing.browse]))
    _add_history_readers(stage, cast)
    if stage.chance("quitting").random() < 0.5:
        _add_quitters(stage, cast)
    if stage.links.page:
        _add_page_users(stage, cast)
    homes = list(dict.fromkeys(visitor.home for visitor in cast.visitors))
    homes = [home for home in homes if home.title != "Fay"]  # She comes as a guest.
    cast.visitors += owners.owner_and_intruder(stage, homes)
    return cast


def _add_club(stage: Stage, cast: Cast, rng: Random) -> None:
    """Seven or more make two tables, and keep their games short."""
    names = list(NAMES[: rng.choice([2, 2, 2, 2, 3, 3, 4, 7, 8])])
    limit = 1 if len(names) > 6 else rng.choice([40, 40, 20])
    plans = stage.chance("plans")
    is_a_championship, is_a_night = len(names) >= 4 and plans.random() < 0.6, plans.random() < 0.2
    limit = 1 if is_a_championship else limit
    people = [stage.telegram.person(name) for name in names]
    is_forum = stage.chance("forum").random() < 0.25
    group = stage.telegram.group("the club", people, forum=is_forum)
    topic = group.open_topic("Lama", announce=False) if is_forum else None
    cast.playing_in.append(group)
    for person in people:
        own: list[Behaviour] = [playing.come_back, playing.wander_off, joining.accept_a_rematch]
        way = rng.choices(["private", "group", "no private chat"], [7, 1, 2])[0]
        if person is people[0]:
            computers = 0 if is_a_championship else rng.choice([0, 1, 1, 2])
            own += [playing.open_a_table, organising.plan(is_a_championship, is_a_night)]
            own.append(playing.start_with(names, computers, limit))
            own += [joining.ask_for_one_rematch] * (limit != 40)
        elif way == "no private chat":
            person.private.started = False
            own = [playing.join_by("Play here"), playing.come_back_in_the_group]
            own.append(organising.answer_the_roll_call)
        else:
            own.append(playing.leave_for_a_while)
        own.append(organising.come_back_to_the_championship)
        own += [playing.join_by("Join")] * person.private.started
        own.append(playing.play_in_private if way == "private" else playing.play_from_the_group)
        cast.visitors.append(Visitor(stage, person, group, own, topic))
    if rng.random() < 0.3:
        late = stage.telegram.person("Lat")
        group.join(late)
        own = [joining.take_a_seat, playing.come_back, playing.play_in_private]
        cast.visitors.append(Visitor(stage, late, group, own, topic))
    if is_forum:
        _add_other_topics(stage, cast, group)
    if stage.chance("reader").random() < 0.3:
        group.join(reader := stage.telegram.person("Bea"))
        cast.visitors.append(Visitor(stage, reader, group, [browsing.browse], topic))


def _add_other_topics(stage: Stage, cast: Cast, group: Group) -> None:
    """In each, two people play in private, and their table takes its part of the budget."""
    rng = stage.chance("topics")
    for names in PAIRS[: rng.randint(1, len(PAIRS))]:
        topic = group.open_topic(names[0], announce=False)
        starting = [playing.open_a_table, playing.start_with(names, 0, rng.choice([1, 20]))]
        for name, own in zip(names, (starting, []), strict=True):
            group.join(person := stage.telegram.person(name))
            own = [playing.come_back, *own, playing.join_by("Join"), playing.play_in_private]
            cast.visitors.append(Visitor(stage, person, group, own, topic))


def _add_friends(stage: Stage, cast: Cast) -> None:
    """Two with no group."""
    inviter, friend = stage.telegram.person("Ivy"), stage.telegram.person("Fay", started=False)
    as_usual: list[Behaviour] = [
        playing.come_back,
        joining.accept_a_rematch,
        playing.play_in_private,
    ]
    inviting = [joining.invite, playing.start_with(["Ivy", "Fay"], 1, limit=1)]
    following = [joining.follow_the_link_of(inviter), joining.ask_for_one_rematch]
    cast.visitors.append(Visitor(stage, inviter, inviter.private, inviting + as_usual))
    cast.visitors.append(Visitor(stage, friend, friend.private, following + as_usual))
    cast.playing_in.append(inviter.private)


def _add_solo_player(stage: Stage, cast: Cast) -> None:
    person = stage.telegram.person("Sol")
    opening = stage.chance("daily").choice([playing.open_a_table, playing.open_the_daily_deal])
    own = [opening, playing.wander_off, playing.come_back, playing.play_in_private]
    cast.visitors.append(Visitor(stage, person, person.private, own))
    cast.playing_in.append(person.private)


def _add_idle_lobby(stage: Stage, cast: Cast) -> None:
    """Opens a lobby, and never starts it."""
    person = stage.telegram.person("Lou")
    group = stage.telegram.group("the porch", [person])
    own = [playing.open_a_table, playing.fiddle_with_the_lobby]
    cast.visitors.append(Visitor(stage, person, group, own))


def _add_history_readers(stage: Stage, cast: Cast) -> None:
    rng = stage.chance("history")
    for visitor in cast.visitors:
        if playing.play_in_private in visitor.behaviours and rng.random() < 0.3:
            visitor.behaviours = [*history.LOOKING_BACK, *visitor.behaviours]


def _add_quitters(stage: Stage, cast: Cast) -> None:
    rng = stage.chance("quitters")
    for number, visitor in enumerate(cast.visitors):
        if playing.play_in_private in visitor.behaviours:
            asks = [quitting.use_the_menu] if not number or rng.random() < 0.3 else []
            visitor.behaviours = [quitting.answer_questions, *asks, *visitor.behaviours]


def _add_page_users(stage: Stage, cast: Cast) -> None:
    rng = stage.chance("page users")
    for visitor in cast.visitors:
        if playing.play_in_private in visitor.behaviours and rng.random() < 0.6:
            visitor.behaviours = [pages.play_on_the_page, *visitor.behaviours]
    first = cast.visitors[0]
    if isinstance(first.home, Group) and rng.random() < 0.5:
        first.home.join(watcher := stage.telegram.person("Wes"))
        cast.visitors.append(Visitor(stage, watcher, first.home, [pages.watch], first.topic))
