"""The actions that are asked about first.

Each is one class. Its question, its buttons and its route follow from that, on every surface.
"""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from lama_bot.offers.actions import InRoom
from lama_bot.offers.lines import Line
from lama_bot.tables import checks
from lama_bot.tables.play import presence, stopping
from lama_bot.tables.play.table import Table, require_table
from lama_bot.tables.refusals import Refusal, Why
from lama_bot.tables.room import Ending, SeatHolder
from lama_bot.tables.scene import Asker, Changes, Scene

# Takes the scene, the user who acts, and the time.
Effect = Callable[[Scene, int, float], Changes]


class Asked(InRoom):
    # Whether only the asker can answer. Otherwise, in a group, so can whoever passes `check`.
    is_personal: ClassVar[bool] = False

    def check(self, scene: Scene, asker: Asker) -> None:
        """Raise a `Refusal` unless this person may do it now. It decides who is offered it."""
        raise NotImplementedError

    def carry_out(self, scene: Scene, user: int, now: float) -> Changes:
        """Change the rooms. This also runs on a copy, for `forecast.py` to say what it does."""
        raise NotImplementedError

    def question(self, scene: Scene, user: int) -> Line:
        """The question's first line. The forecast follows it."""
        raise NotImplementedError

    def done(self, scene: Scene, by: SeatHolder) -> Line:
        """What replaces the question after Yes."""
        raise NotImplementedError

    def if_agreed(self, scene: Scene, user: int) -> Effect | None:
        """What happens if another player taps Yes. None if no other player can."""
        return None


class Stop(Asked, code="stop"):
    """Ends a game, closes a lobby, calls off a night, or ends a championship."""

    def check(self, scene: Scene, asker: Asker) -> None:
        checks.stop(scene, asker)

    def carry_out(self, scene: Scene, user: int, now: float) -> Changes:
        return _stop_all(scene, user, now)

    def question(self, scene: Scene, user: int) -> Line:
        if scene.room is scene.championship:
            return Line("ask-end-championship")
        if scene.room.is_for_later:
            return Line("ask-call-off")
        return Line("ask-stop-solo") if scene.room.is_solo else Line("ask-stop")

    def done(self, scene: Scene, by: SeatHolder) -> Line:
        if scene.room is scene.championship:
            return Line("told-ended-championship", (by,))
        return Line("told-called-off" if scene.room.is_for_later else "told-stopped", (by,))

    def if_agreed(self, scene: Scene, user: int) -> Effect | None:
        room = scene.room
        is_a_table = any(room is table for table in scene.tables)
        is_among_players = is_a_table and room.holds_seat(user) and len(room.players) > 1
        return partial(_stop_all, is_agreed=True) if is_among_players else None


class LeaveGame(Asked, code="quit"):
    """Gives up a seat after the deal. The last player's leaving stops the game."""

    is_personal: ClassVar[bool] = True

    def check(self, scene: Scene, asker: Asker) -> None:
        require_table(scene.room)
        checks.leave(scene, asker)

    def carry_out(self, scene: Scene, user: int, now: float) -> Changes:
        if scene.room.is_last_player(user):
            return _stop_all(scene, user, now)
        return [(scene.room, presence.leave(scene.room, user, now))]

    def question(self, scene: Scene, user: int) -> Line:
        return Line("ask-leave-last" if scene.room.is_last_player(user) else "ask-leave")

    def done(self, scene: Scene, by: SeatHolder) -> Line:
        return Line("told-left", (by,))


class GoOnWithout(Asked, code="skip"):
    """Stops one table of a championship. `table` is the championship's id."""

    number: int  # The table's.
    game: int

    def check(self, scene: Scene, asker: Asker) -> None:
        championship = checks.manage(scene, asker)
        is_running = any(line.number == self.number for line in championship.running)
        if not is_running or championship.game != self.game:
            raise Refusal(Why.OLD_BUTTON)

    def carry_out(self, scene: Scene, user: int, now: float) -> Changes:
        chosen = [table for table in scene.tables if table.number == self.number]
        return _stop_tables(scene, chosen, user, now)

    def question(self, scene: Scene, user: int) -> Line:
        is_final = scene.championship and scene.championship.is_final
        return Line("ask-skip-final" if is_final else "ask-skip-table", number=self.number)

    def done(self, scene: Scene, by: SeatHolder) -> Line:
        return Line("told-stopped", (by,), table=self.number)


class RemoveEntrant(Asked, code="remove"):
    """Takes somebody out of a championship for good. `table` is the championship's id."""

    user: int

    def check(self, scene: Scene, asker: Asker) -> None:
        if not checks.manage(scene, asker).holds_seat(self.user):
            raise Refusal(Why.OLD_BUTTON)

    def carry_out(self, scene: Scene, user: int, now: float) -> Changes:
        assert scene.championship
        scene.championship.remove(self.user, by=user)
        seated_at = [table for table in scene.tables if table.holds_seat(self.user)]
        return [(table, presence.remove(table, self.user, now)) for table in seated_at]

    def question(self, scene: Scene, user: int) -> Line:
        return Line("ask-remove-entrant", self._whom(scene))

    def done(self, scene: Scene, by: SeatHolder) -> Line:
        return Line("told-removed", self._whom(scene))

    def _whom(self, scene: Scene) -> tuple[SeatHolder]:
        return (SeatHolder.of(0, scene.room.require_seat(self.user)),)


def _stop_all(scene: Scene, user: int, now: float, is_agreed: bool = False) -> Changes:
    """Stop the room, and with a championship every table that it has running."""
    changes = _stop_tables(scene, list(scene.tables), user, now, is_agreed)
    if scene.room.is_open:
        changes.append((scene.room, scene.room.close(Ending.STOPPED, now)))
    return changes


def _stop_tables(
    scene: Scene, tables: list[Table], user: int, now: float, is_agreed: bool = False
) -> Changes:
    is_entrant = bool(scene.championship and scene.championship.holds_seat(user))
    return [
        (table, stopping.stop(table, user, now, is_agreed=is_agreed, is_entrant=is_entrant))
        for table in tables
    ]
