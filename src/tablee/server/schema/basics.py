"""What many bodies share."""

from typing import Annotated

from msgspec import Meta, Struct

Name = Annotated[str, Meta(max_length=80)]
Count = Annotated[int, Meta(ge=0)]


class Labelled(Struct, frozen=True):
    id: str
    label: str


class Sent(Struct, frozen=True, forbid_unknown_fields=True):
    """What a client sends. A misspelt field is refused rather than ignored."""
