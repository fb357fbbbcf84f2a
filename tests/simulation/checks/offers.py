"""After every save: what is offered is accepted, and the chats and the page offer the same."""

from collections.abc import Hashable, Iterator
from typing import Any

from lama_bot.chats.messages import Shown
from lama_bot.chats.state import GROUP, RoomDocument
from lama_bot.locales import Voice
from lama_bot.offers import actions, button_data
from lama_bot.offers.offers import Spot, candidates
from lama_bot.offers.surfaces import KEPT_IN_PLACE, LEFT_OUT, Surface
from lama_bot.page import drawing
from lama_bot.tables.play.table import Table
from lama_bot.tables.refusals import Why
from lama_bot.tables.scene import Asker
from lama_bot.tables.scoreboard import Scoreboard
from lama_bot.workers.delivery.layout import layout
from tests.simulation import bot_state
from tests.simulation.bot_state import Saved
from tests.simulation.dry_run import DryRun, Tried
from tests.simulation.stage import Stage

STRANGER = 7  # A member who has nothing to do with the room.
# An offer depends on one room and its championship. These refusals come from other rooms.
FROM_OTHER_ROOMS = (
    *(Why.ALREADY_PLAYING, Why.SOMEBODY_BUSY, Why.TABLES_FULL, Why.LOBBIES_FULL),
    *(Why.CHAMPIONSHIP_EXISTS, Why.TOO_SOON),
)
THE_REMATCH_HAS_MOVED_ON = (
    *(Why.ALREADY_SEATED, Why.STARTED),
    *(Why.STARTED_WITH_YOU, Why.STARTED_WITHOUT_YOU),
)
# These change nothing in a room, and each surface has its own way to them.
ONLY_SHOWS = (
    *(actions.MyCards, actions.OpenJournal, actions.OpenReview, actions.Rules, actions.Dismiss),
    actions.OpenQuick,
)


class Offers:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._dry_run = stage, DryRun(stage)
        self._checked: set[Hashable] = set()

    def on_save(self, saved: Saved) -> None:
        document = bot_state.document_of(self._stage.redis, saved.id)
        room = document.room
        if isinstance(room, Scoreboard) or not room.seats:
            return
        parent = None
        if isinstance(room, Table) and room.heat:
            parent = bot_state.document_if_stored(self._stage.redis, room.heat.championship)
        if (situation := _situation(document, parent)) not in self._checked:
            self._checked.add(situation)
            _Room(self._stage, self._dry_run, document, parent).check()


def _situation(document: RoomDocument, parent: RoomDocument | None) -> Hashable:
    """All of a room but its cards, clocks and messages. An equal one need not be tried again."""
    room = document.room
    beside = {"game", "log", "since", "turn", "retried_at"}
    turn = (room.game.turn, bool(room.game.sheets)) if isinstance(room, Table) else None
    of_parent = parent and parent.room.model_dump_json(exclude={*beside, "tables"} - {"game"})
    questions = tuple(
        (one.id, not one.outcome, one.are_others_asked) for one in document.chat.questions
    )
    own = room.model_dump_json(exclude=beside if turn else beside - {"game"})
    return own, turn, of_parent, questions


class _Room:
    def __init__(
        self, stage: Stage, dry_run: DryRun, document: RoomDocument, parent: RoomDocument | None
    ) -> None:
        self._stage, self._dry_run = stage, dry_run
        self._document, self._parent, self._room = document, parent, document.room
        place = document.chat.place
        self._group = (place.chat, place.topic) if place else (0, None)
        self._messages = layout(document, Shown(), stage.links)
        menus = dict.fromkeys([GROUP, *self._room.people], str(actions.Menu.MORE_OPTIONS))
        with_options = document.model_copy(
            update={"chat": document.chat.model_copy(update={"menus": menus})}
        )
        self._with_options = layout(with_options, Shown(), stage.links)

    def check(self) -> None:
        people = [Asker(user) for user in sorted(self._room.people)]
        outsiders = [Asker(STRANGER), Asker(STRANGER, is_admin=True)] if self._group[0] else []
        in_group = self._buttons_in(self._group[0], "round", "table", "standings", "result")
        for asker in people + outsiders:
            on_page = self._accepted(Surface.PAGE, self._on_page(asker), asker)
            if in_private := self._buttons_in(asker.user, "hand", "result"):
                in_private |= self._under_options(asker.user, in_private, asker)
                in_private = self._accepted(Surface.PRIVATE, in_private, asker)
                self._compare(Surface.PRIVATE, asker, in_private, on_page)
            if in_group:
                # Everybody shares the group's buttons, so only this person's own count here.
                shared = in_group | self._under_options(self._group[0], in_group, asker)
                own = self._accepted(Surface.GROUP, shared & self._for(asker, on_page), asker)
                self._compare(Surface.GROUP, asker, own, on_page)
            self._accepted(Surface.PRIVATE, self._buttons_in(asker.user, "question"), asker)
        for data in sorted(_of_offers(in_group)):
            if all(self._refusal(data, asker, Surface.GROUP) for asker in people + outsiders):
                self._fail(f"the group is offered {data}, and everybody is refused")

    def _accepted(self, surface: Surface, buttons: set[str], asker: Asker) -> set[str]:
        """Try each button, and each that it leads to. Return those that work, with Menu's."""
        found = set()
        for data in sorted(buttons):
            tried = self._try(data, asker, surface)
            if not _only_keeps_its_place(data, tried.refusal):
                found.add(data)
            if data == self._menu:
                found |= set(tried.buttons)
            is_in_another_room = isinstance(button_data.read(data), actions.RematchOptions)
            for item in () if is_in_another_room else tried.buttons:
                self._try(item, asker, surface)
        return found

    def _try(self, data: str, asker: Asker, surface: Surface) -> Tried:
        if isinstance(
            button_data.read(data), actions.OpenJournal | actions.OpenReview | actions.Hint
        ):
            return Tried(None, [])  # They take long, and people tap them in the run itself.
        tried = self._dry_run.tap(data, asker, surface, self._group)
        if tried.refusal and not _is_excused(data, tried.refusal):
            self._fail(f"{asker} is offered {data} on {surface}, and told {tried.refusal}")
        return tried

    def _refusal(self, data: str, asker: Asker, surface: Surface) -> bool:
        why = self._dry_run.tap(data, asker, surface, self._group).refusal
        return why is not None and not _is_excused(data, why)

    def _compare(
        self, surface: Surface, asker: Asker, in_chat: set[str], on_page: set[str]
    ) -> None:
        moves = {data for data in in_chat | on_page if data.startswith("m:")}
        answers = {
            data for data in on_page if isinstance(button_data.read(data), actions.AboutQuestion)
        }
        differing = _of_offers(in_chat) ^ _of_offers(on_page - answers)
        if surface is Surface.PRIVATE:
            differing |= moves - (in_chat & on_page)
        scene = self._document.scene
        for offer in candidates(scene, asker):
            for omission in LEFT_OUT:
                lacks_it = surface if offer.action.data in on_page else Surface.PAGE
                if lacks_it in omission.surfaces and omission.applies(offer, scene, asker):
                    differing.discard(offer.action.data)
        if differing:
            self._fail(f"{surface} and the page differ for {asker} by {sorted(differing)}")

    def _for(self, asker: Asker, on_page: set[str]) -> set[str]:
        joins = {actions.PlayHere(self._room.id).data} if self._join in on_page else set()
        return _of_offers(on_page) | joins | {self._menu}

    def _buttons_in(self, chat: int, *kinds: str) -> set[str]:
        return {
            button.callback_data
            for name, wanted in self._messages.items()
            if wanted and wanted.chat == chat and name.partition(":")[0] in kinds
            for row in wanted.screen.keyboard
            for button in row
            if button.callback_data
        }

    def _under_options(self, chat: int, in_sight: set[str], asker: Asker) -> set[str]:
        """What a lobby in a chat has there, and the page has under Menu."""
        if actions.ShowOptions(self._room.id, True).data not in in_sight:
            return set()
        offers = candidates(self._document.scene, asker)
        return {offer.action.data for offer in offers if offer.spot is Spot.MENU} & {
            button.callback_data
            for wanted in self._with_options.values()
            if wanted and wanted.chat == chat
            for row in wanted.screen.keyboard
            for button in row
        }

    def _on_page(self, asker: Asker) -> set[str]:
        reader, now = drawing.Reader(Voice("en"), asker), self._stage.telegram.now()
        links, kept = self._stage.links, drawing.Kept()
        screen = drawing.draw(self._document, self._parent, reader, links, now, kept)
        return set(_taps_in(screen))

    @property
    def _menu(self) -> str:
        return actions.ShowMenu(self._room.id, actions.Menu.MORE).data

    @property
    def _join(self) -> str:
        return actions.Join(self._room.id).data

    def _fail(self, what: str) -> None:
        self._stage.trace.fail(f"offers: in {self._room.kind} {self._room.id}, {what}")


def _taps_in(part: Any) -> Iterator[str]:
    if isinstance(part, dict):
        yield from [part["tap"]] if part.get("tap") else ()
        part = list(part.values())
    for inner in part if isinstance(part, list) else ():
        yield from _taps_in(inner)


def _of_offers(buttons: set[str]) -> set[str]:
    read = {data: button_data.read(data) for data in buttons}
    return {
        data
        for data, action in read.items()
        if not isinstance(action, (*ONLY_SHOWS, actions.Play))
        if not (isinstance(action, actions.ShowMenu) and action.menu is actions.Menu.MORE)
    }


def _only_keeps_its_place(data: str, why: Why | None) -> bool:
    action = button_data.read(data)
    return action is not None and why in KEPT_IN_PLACE.get(type(action), ())


def _is_excused(data: str, why: Why) -> bool:
    is_a_rematch = isinstance(button_data.read(data), actions.Rematch | actions.RematchOptions)
    has_moved_on = is_a_rematch and why in THE_REMATCH_HAS_MOVED_ON
    return why in FROM_OTHER_ROOMS or has_moved_on or _only_keeps_its_place(data, why)
