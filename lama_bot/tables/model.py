"""The base classes of stored data, and units of time."""

from typing import TYPE_CHECKING, Any, cast

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler
from pydantic_core import CoreSchema
from pydantic_core.core_schema import tuple_schema

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def _tune(schema: Any, handler: GetCoreSchemaHandler) -> None:
    """Change some of pydantic's defaults everywhere in a schema, however deep."""
    if isinstance(schema, dict):
        if schema.get("type") == "definition-ref":
            schema = handler.resolve_ref_schema(cast(CoreSchema, schema))
        if schema.get("type") in ("list", "dict", "tuple", "set"):
            # A damaged backup can have 100,000 errors in one list, which would take over 100 MB.
            schema["fail_fast"] = True
        if schema.get("type") == "enum":
            # Write it as the string or number that it is. Asking each for its `value` is slow.
            schema["serialization"] = {"type": schema["sub_type"]}
        if schema.get("type") == "tagged-union":
            # Let each model write itself. A union would first copy it into dicts and lists.
            schema["serialization"] = {"type": "any"}
        if schema.get("type") == "call":  # A named tuple, whose items would be written untyped.
            items = [one["schema"] for one in schema["arguments_schema"]["arguments_schema"]]
            schema["return_schema"] = {"type": "any", "serialization": tuple_schema(items)}
            schema = [schema["arguments_schema"]]
        else:
            schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            _tune(part, handler)


class Model(BaseModel):
    model_config = ConfigDict(
        hide_input_in_errors=True,  # Or a validation error would quote hands and seeds.
        cache_strings=False,  # Or the ids of finished games would stay in memory.
    )

    if not TYPE_CHECKING:  # Pydantic's own is slow, and the type checker finds a wrong name.
        __setattr__ = object.__setattr__

    def __eq__(self, other: object) -> bool:
        """Pydantic's own also compares private and extra attributes, which no model here has."""
        return type(other) is type(self) and vars(other) == vars(self)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        schema = handler(source)
        _tune(schema, handler)
        return schema


class Document(Model):
    """A model that is stored on its own. Each kind has its own format number."""

    format: int = 1
