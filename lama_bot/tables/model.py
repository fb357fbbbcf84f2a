"""The base of everything that is stored."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    # A failed load would otherwise quote hands and seeds in its message.
    model_config = ConfigDict(hide_input_in_errors=True)


class Document(Model):
    """A model that is stored on its own. Each kind counts its own formats."""

    format: int = 1
