"""The base classes of stored data, and units of time."""

from pydantic import BaseModel, ConfigDict

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Model(BaseModel):
    # Without this, a validation error would quote hands and seeds.
    model_config = ConfigDict(hide_input_in_errors=True)


class Document(Model):
    """A model that is stored on its own. Each kind has its own format number."""

    format: int = 1
