"""The form in which the lobby fills in a written option. The page keeps only the text, and sends it back
with each edit, so the game alone knows what a text means and what an edit does to it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from tablee.kit.scene import Face
from tablee.kit.scene.faces import Part
from tablee.kit.words import Words


class Control(Part, frozen=True):
    """A number from 0 to `most`. With a face, it counts that card. `steps` name its values in order."""

    id: str
    label: str
    value: int
    most: int
    steps: tuple[str, ...] = ()
    face: Face | None = None


class FormGroup(Part, frozen=True):
    label: str
    controls: tuple[Control, ...]
    help: str = ""


class FormPage(Part, frozen=True):
    id: str
    label: str
    icon: str
    groups: tuple[FormGroup, ...]
    count: int | None = None
    searchable: bool = False


class Objection(Part, frozen=True):
    """Why the text would be refused, and the page and control at fault, if there are any."""

    text: str
    page: str = ""
    control: str = ""


class Form(Part, frozen=True):
    """A text that cannot be read comes back as it is, with an objection and no pages."""

    text: str
    summary: Face | None = None
    """It gives no secret away, so the lobby may show it to all."""
    pages: tuple[FormPage, ...] = ()
    objections: tuple[Objection, ...] = ()


class Edit(Struct, frozen=True, forbid_unknown_fields=True):
    control: str
    value: Annotated[int, Meta(ge=0)]


Filler = Callable[[Any, Mapping[str, str], str, Sequence[Edit], Words], Form]
"""From a pack, a scenario's settled options and the name of one, the form of that option after the edits."""
