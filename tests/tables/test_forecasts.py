"""What each question says, and what is offered, as pure values."""

from dataclasses import replace

import pytest

from engine import Move
from lama_bot.offers import actions
from lama_bot.offers import forecast as forecasts
from lama_bot.offers.asked import GoOnWithout, LeaveGame, RemoveEntrant, Stop
from lama_bot.offers.offers import offers
from lama_bot.tables import checks
from lama_bot.tables.club.plans import Night, NightStage
from lama_bot.tables.play import presence, turns
from lama_bot.tables.records.daily import Attempt
from lama_bot.tables.records.result import Outcome, result_of
from lama_bot.tables.refusals import Why
from lama_bot.tables.room import Ending, Happening, PersonSeat, Presence
from lama_bot.tables.scene import Asker, Scene
from tests.support.rooms import Club, lobby_of, said, set_scores, table_of

ORGANISER, ADMIN = 1, 99
ORGANISER_LEADS = {1: 0, 2: 5, 3: 9, 4: 12}


def skip(club, table):
    return GoOnWithout(club.championship.id, table.number, club.championship.game)


def in_its_final(people=4):
    club = Club(people)
    for _ in range(2):
        club.play(ORGANISER_LEADS | {5: 19})
    return club


def labels(scene, user, is_admin=False):
    return [offer.label.id for offer in offers(scene, Asker(user, is_admin))]


def test_an_organiser_who_goes_on_without_their_own_table_loses_its_game():
    club = Club(4)
    [table] = club.tables
    set_scores(table, {ORGANISER: 19, 2: 3})

    forecast = said(skip(club, table), club.scene, ORGANISER)
    club.do(skip(club, table), ORGANISER)

    assert (forecast["will-lose"], forecast["will-win"]) == ([ORGANISER], [2])
    assert result_of(table).counted[ORGANISER].outcome is Outcome.STOPPED
    assert (club.points(2), club.points(ORGANISER)) == (10, 0)


def test_an_organiser_who_ends_the_championship_loses_the_game_that_they_sit_in():
    club = Club(4)
    set_scores(club.tables[0], {ORGANISER: 19, 2: 3})

    forecast = said(Stop(club.championship.id), club.scene, ORGANISER)

    assert list(forecast) == ["will-lose", "will-win", "will-score", "will-have-no-champion"]
    assert (forecast["will-lose"], forecast["will-win"]) == ([ORGANISER], [2])


@pytest.mark.parametrize("has_a_round", [False, True])
def test_the_best_qualifier_who_stops_the_final_comes_last_in_it(has_a_round):
    club = in_its_final()
    [final] = club.tables
    if has_a_round:
        set_scores(final, {ORGANISER: 0, 3: 1})
    heir = 3 if has_a_round else 2

    assert said(skip(club, final), club.scene, ORGANISER)["will-be-champion"] == [heir]
    club.do(skip(club, final), ORGANISER)
    assert (club.champion, club.order[3]) == (heir, ORGANISER)


def test_an_organiser_who_plays_cannot_deny_another_table_its_points():
    club = Club(8)
    other = next(table for table in club.tables if not table.seat_of(ORGANISER))
    leader = set_scores(other, {other.seats[0].user: 0}).seats[0].user

    club.do(skip(club, other), ORGANISER)

    assert (club.points(leader), result_of(other).counted) == (10, {})


@pytest.mark.parametrize("stage", ["the final", "game 1", "a chaser", "somebody absent"])
def test_an_organiser_who_removes_a_rival_gives_up_the_title(stage):
    club = in_its_final() if stage == "the final" else Club(4, has_final=False)
    if stage in ("a chaser", "somebody absent"):
        club.play(ORGANISER_LEADS)
    club.table_of(2).require_seat(2).misses = 2 if stage == "somebody absent" else 1
    remove, gives_up = RemoveEntrant(club.championship.id, 2), stage != "somebody absent"

    assert ("will-not-be-champion" in said(remove, club.scene, ORGANISER)) == gives_up
    club.do(remove, ORGANISER)
    for _ in range(2):
        club.play(ORGANISER_LEADS)
    assert (club.championship.is_open, club.champion == ORGANISER) == (False, not gives_up)


@pytest.mark.parametrize("is_own_table", [False, True])
def test_a_leader_cannot_lock_in_the_title_by_stopping_the_last_game(is_own_table):
    club = Club(8, has_final=False)
    club.play({ORGANISER: 0})
    table = next(one for one in club.tables if bool(one.seat_of(ORGANISER)) == is_own_table)

    assert said(skip(club, table), club.scene, ORGANISER)["will-not-be-champion"] == [ORGANISER]
    club.do(skip(club, table), ORGANISER)
    club.finish({ORGANISER: 0})
    assert club.champion not in (None, ORGANISER)


def test_a_finalist_who_is_losing_cannot_deny_the_title_by_ending_the_championship():
    club = in_its_final()
    set_scores(club.tables[0], {ORGANISER: 19, 3: 1})

    club.do(Stop(club.championship.id), ORGANISER)

    assert club.champion == 3


def test_an_admin_who_plays_does_not_overtake_a_rival_by_replacing_them():
    table = table_of(3)
    presence.replace(table, table.index_of(2), 0, by=1)
    table.game = replace(table.game, turn=table.index_of(2))
    turns.move_for_computer(table, 0)

    set_scores(table, {1: 5, 2: 0, 3: 20}).close(Ending.FINISHED, 0)

    assert [placing.holder.user for placing in result_of(table).winners] == [3]


def test_an_admin_who_plays_in_a_championship_replaces_nobody_at_its_tables():
    club = Club(4)
    scene = Scene(club.tables[0], True, club.championship)

    offered = ["button-replace" in labels(scene, user, is_admin=True) for user in (2, ADMIN)]

    assert offered == [False, True]


def test_only_its_organiser_cuts_a_roll_call_short():
    night = Night(at=0, remind_at=None, stage=NightStage.CALLING)
    scene = Scene(lobby_of(3, night=night), has_group=True)

    assert ["button-start" in labels(scene, user) for user in (1, 2)] == [True, False]


def test_an_action_whose_effect_no_forecast_compares_cannot_be_asked_about():
    with pytest.raises(NotImplementedError):
        forecasts.forecast(lambda *_: [], Scene(lobby_of(2)), 1, 0)


def test_somebody_who_missed_one_turn_at_a_stopped_table_still_plays_the_final():
    club = Club(4)
    club.play(ORGANISER_LEADS)
    [table] = club.tables
    turns.time_out(table, 0)

    forecast = said(skip(club, table), club.scene, ADMIN)

    assert forecast == {
        "will-have-no-winner": [],
        "will-not-score": [],
        "will-play-final": [1, 2, 3, 4],
    }


def test_going_on_without_the_last_table_names_the_champion():
    club = Club(4, has_final=False)
    club.play(ORGANISER_LEADS)

    assert said(skip(club, club.tables[0]), club.scene, ADMIN)["will-be-champion"] == [ORGANISER]


def test_stopping_the_final_never_says_that_nothing_is_recorded():
    club = in_its_final()
    [final] = club.tables

    forecast = said(Stop(final.id), Scene(final, True, club.championship, [final]), ADMIN)

    assert forecast == {"will-have-no-winner": [], "will-be-champion": [ORGANISER]}


def test_a_final_in_which_nobody_moved_has_no_champion():
    club = in_its_final(people=5)
    [final] = club.tables
    for _ in final.seats:
        turns.time_out(final, 0)

    club.change(lambda: final.close(Ending.IDLE, 0))

    assert (club.championship.is_open, club.champion) == (False, None)


@pytest.mark.parametrize("action", [Stop, LeaveGame])
def test_stopping_the_daily_deal_says_that_the_try_is_spent(action):
    table = table_of(2)
    table.seats[1].presence, table.seats[1].user = Presence.COMPUTER, None
    table.daily = Attempt(day=1, table=table.id)

    assert said(action(table.id), Scene(table, tables=[table]), 1) == {"will-spend-daily": []}


def test_leaving_a_seat_that_was_just_taken_over_is_not_called_a_loss():
    table = table_of(3)
    presence.leave(table, 3, 0)
    presence.take_seat(table, PersonSeat(user=4, name="P4"), 0)

    forecast = said(LeaveGame(table.id), Scene(table, tables=[table]), 4)

    assert forecast == {"will-stand-in-early": [4]}


def test_a_friend_leads_a_night_whose_opener_has_left():
    lobby = lobby_of(3, max_tables=1, night=Night(at=100, remind_at=None))
    presence.leave(lobby, 1, 0)

    assert ["button-call-off" in labels(Scene(lobby), user) for user in (2, 3)] == [True, False]


def test_a_forecast_changes_nothing():
    club = Club(4)
    before = [room.model_dump() for room in (club.championship, *club.tables)]

    said(Stop(club.championship.id), club.scene, ORGANISER)

    assert [room.model_dump() for room in (club.championship, *club.tables)] == before


@pytest.mark.parametrize(
    ("own_moves", "missed", "outcome"),
    [(0, 1, Outcome.ABSENT), (1, 2, Outcome.ABSENT), (2, 2, Outcome.WON), (1, 1, Outcome.WON)],
)
def test_a_computers_play_is_never_a_persons_win(own_moves, missed, outcome):
    table = table_of(2)
    user = table.on_turn.user
    for turn in range(own_moves + missed):
        turns.move(table, user, table.turn, Move.DRAW, 0)
        if turn >= own_moves:
            table.log[-1] = table.log[-1]._replace(what=Happening.TIMED_OUT)
        turns.move(table, table.on_turn.user, table.turn, Move.DRAW, 0)
    table.require_seat(user).presence = Presence.AWAY if missed > 1 else Presence.HERE

    set_scores(table, {user: 0}).close(Ending.FINISHED, 0)

    assert result_of(table).counted[user].outcome is outcome


def test_ranks_have_no_gaps():
    table = table_of(4)
    presence.leave(table, 4, 0)
    set_scores(table, {1: 1, 2: 2, 3: 3, 4: 0}).close(Ending.FINISHED, 0)

    assert [placing.rank for placing in result_of(table).by_seat] == [0, 1, 2, 3]


def test_somebody_who_enters_late_is_not_ranked_above_one_who_played_and_lost():
    club = Club(4)
    club.finish({4: 30})
    club.championship.enter(PersonSeat(user=5, name="P5"))

    assert club.order[-2:] == [4, 5]


@pytest.mark.parametrize("has_final", [False, True])
def test_the_last_qualifying_game_offers_a_way_in_only_to_who_can_still_play(has_final):
    club = Club(5, has_final=has_final)
    club.play({})
    club.do(LeaveGame("t"), 5, Scene(club.tables[0], tables=club.tables))

    assert labels(club.scene, user=6) == []
    assert ("button-rejoin" in labels(club.scene, user=5)) == has_final


def test_somebody_who_was_removed_is_offered_no_way_back():
    club = Club(8)
    removed = next(user for user in range(2, 9) if club.table_of(user) is club.tables[0])
    club.change(lambda: presence.leave(club.tables[1], club.tables[1].seats[-1].user, 0))
    club.do(RemoveEntrant(club.championship.id, removed), ADMIN)

    scenes = [club.scene, *(Scene(table, True, club.championship) for table in club.tables)]

    assert [labels(scene, removed) for scene in scenes] == [[], [], []]
    assert labels(Scene(club.tables[0], has_group=True), removed) == []


def test_somebody_who_had_a_table_in_this_game_is_offered_no_seat_at_another():
    club = Club(8)
    first, second = club.tables
    club.change(lambda: presence.leave(second, second.seats[-1].user, 0))
    scene = Scene(second, True, club.championship)

    offered = ["button-take-seat" in labels(scene, user) for user in (first.seats[0].user, 50)]

    assert offered == [False, True]


def test_go_on_without_does_not_stop_the_table_of_that_number_in_a_later_game():
    club = Club(4)
    old_button = skip(club, club.tables[0])

    club.play({})

    assert checks.refusal_of(old_button.check, club.scene, Asker(ORGANISER)) is Why.OLD_BUTTON


def test_only_a_nights_opener_or_an_admin_can_change_it():
    scene = Scene(lobby_of(2, night=Night(at=100, remind_at=None)), has_group=True)
    of_organiser = {"button-options", "button-when", "button-add-bot", "button-call-off"}

    assert labels(scene, user=2) == ["button-leave"]
    assert of_organiser <= {*labels(scene, user=1)} & {*labels(scene, ADMIN, is_admin=True)}


def test_a_guest_sets_a_lobbys_options_but_not_its_date():
    offered = labels(Scene(lobby_of(2, max_tables=1)), user=2)

    assert ("button-options" in offered, "button-when" in offered) == (True, False)


@pytest.mark.parametrize("value", ["a:b", "é" * 30])
def test_a_button_cannot_be_made_with_a_separator_or_more_than_64_bytes(value):
    with pytest.raises(ValueError, match=r"separator|64 bytes"):
        assert actions.Choose("room", "limit", value).data
    assert actions.read(f"set:room:limit:{value}") is None
