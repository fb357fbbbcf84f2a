"""Copies a document in memory, about three times as fast as parsing its JSON again."""

from copy import deepcopy
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any, TypeVar

from engine import Game
from lama_bot.chats.messages import Answer
from lama_bot.tables.model import Model
from lama_bot.tables.room import SeatEvent

M = TypeVar("M", bound=Model)

# Types whose values cannot be changed, so a copy shares them. Enums are added as they are met.
_SHARED = {NoneType, bool, int, float, str, frozenset, Answer, Game, SeatEvent}


def copy_of(model: M) -> M:
    """Nothing that is done to the copy changes the original."""
    kind = type(model)
    copy = kind.__new__(kind)
    state = {
        "__dict__": _copy_dict(vars(model)),
        "__pydantic_fields_set__": _field_names(kind),
        "__pydantic_extra__": None,
        "__pydantic_private__": None,
    }
    copy.__setstate__(state)
    return copy


def _copy_dict(values: dict[Any, Any]) -> dict[Any, Any]:
    copy = values.copy()
    for key, value in values.items():
        if type(value) not in _SHARED:
            copy[key] = _copy(value)
    return copy


def _copy(value: Any) -> Any:
    kind = type(value)
    if kind is list:
        return [item if type(item) in _SHARED else _copy(item) for item in value]
    if kind is dict:
        return _copy_dict(value)
    if issubclass(kind, Enum):
        _SHARED.add(kind)
        return value
    return copy_of(value) if Model in kind.__mro__ else deepcopy(value)


@cache
def _field_names(kind: type[Model]) -> set[str]:
    """All copies share this set. One for each would be a third of a table's memory."""
    return set(kind.model_fields)
