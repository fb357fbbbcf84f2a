"""The base classes of stored data, and units of time."""

from typing import Any, cast

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler
from pydantic_core import CoreSchema

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def _stop_at_first_error(schema: Any, handler: GetCoreSchemaHandler) -> None:
    """Set pydantic's `fail_fast` on every collection in a schema, however deep."""
    if isinstance(schema, dict):
        if schema.get("type") == "definition-ref":
            schema = handler.resolve_ref_schema(cast(CoreSchema, schema))
        if schema.get("type") in ("list", "dict", "tuple", "set"):
            schema["fail_fast"] = True
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            _stop_at_first_error(part, handler)


class Model(BaseModel):
    # Without this, a validation error would quote hands and seeds.
    model_config = ConfigDict(hide_input_in_errors=True)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """A damaged backup can have 100,000 errors in one list, which would take over 100 MB."""
        schema = handler(source)
        _stop_at_first_error(schema, handler)
        return schema


class Document(Model):
    """A model that is stored on its own. Each kind has its own format number."""

    format: int = 1
