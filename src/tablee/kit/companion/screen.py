"""A page in a reader's words, as it is sent to a phone. The client holds no rule."""

from typing import Literal

from tablee.kit.companion.parts import SpotKind
from tablee.kit.companion.questions import Atom, QuestionKind
from tablee.kit.scene import Face, Stat, Tone
from tablee.kit.scene.faces import Part


class Shown(Part, frozen=True, tag_field="part"):
    """An item of a block."""


class ShownRemark(Shown, frozen=True, tag="remark"):
    text: str
    rule: str = ""
    icon: str = ""
    tone: Tone = "plain"
    ours: bool = False
    """To be shown as a suggestion, and never as printed."""


class ShownButton(Shown, frozen=True, tag="button"):
    target: str
    label: str
    short: str = ""
    icon: str = ""
    tone: Tone = "plain"


class ShownAnswer(Part, frozen=True):
    value: Atom
    label: str
    icon: str = ""
    seat: int | None = None
    detail: str = ""


class ShownField(Shown, frozen=True, tag="field"):
    """With options, it is a choice; else its value's type tells a tick, a number and a text apart."""

    target: str
    label: str
    value: bool | int | str
    most: int | None = None
    options: tuple[ShownAnswer, ...] = ()
    icon: str = ""
    rule: str = ""
    ours: bool = False


class ShownPhoto(Shown, frozen=True, tag="photo"):
    target: str
    label: str
    checksum: str = ""


class ShownCard(Shown, frozen=True, tag="card"):
    face: Face


class ShownGrid(Shown, frozen=True, tag="grid"):
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    rule: str = ""
    ours: bool = False


class ShownSpot(Part, frozen=True):
    id: str
    x: float
    y: float
    kind: SpotKind = "plain"
    text: str = ""
    label: str = ""
    icon: str = ""
    seat: int | None = None
    button: ShownButton | None = None


class ShownDiagram(Shown, frozen=True, tag="diagram"):
    label: str
    shape: Literal["hex", "square"]
    spots: tuple[ShownSpot, ...]


class ShownRow(Shown, frozen=True, tag="row"):
    title: str
    subtitle: str = ""
    icon: str = ""
    seat: int | None = None
    state: Literal["", "now", "done"] = ""
    badges: tuple[Stat, ...] = ()
    buttons: tuple[ShownButton, ...] = ()
    items: "tuple[ShownItem, ...]" = ()


ShownItem = (
    ShownRemark | ShownButton | ShownField | ShownPhoto | ShownCard | ShownGrid | ShownDiagram | ShownRow
)


class ShownBlock(Part, frozen=True):
    title: str
    items: tuple[ShownItem, ...]
    icon: str = ""
    seat: int | None = None
    folded: bool = False


class ShownTab(Part, frozen=True):
    id: str
    title: str
    icon: str
    blocks: tuple[ShownBlock, ...]


class Screen(Part, frozen=True):
    names: tuple[str, ...]
    status: str
    tabs: tuple[ShownTab, ...]
    """The last is the set-up's, which has no icon of the game's."""
    next: tuple[ShownButton, ...] = ()
    alerts: tuple[ShownRemark, ...] = ()


class ShownAmount(Part, frozen=True):
    label: str
    start: int
    least: int
    most: int | None = None
    """Numbers beyond the bounds can still be typed, and are then questioned."""
    icon: str = ""


class ShownQuestion(Part, frozen=True):
    """The tap is sent again, with the reply under this id."""

    id: str
    kind: QuestionKind
    ask: ShownRemark
    notes: tuple[ShownRemark, ...] = ()
    answers: tuple[ShownAnswer, ...] = ()
    amounts: tuple[ShownAmount, ...] = ()
    least: int = 1
    most: int = 1
    faces: tuple[Atom, ...] = ()
    diagram: ShownDiagram | None = None
    seat: int | None = None
    is_printed: bool = False


class ShownEntry(Part, frozen=True):
    id: str
    title: str
    lines: tuple[ShownRemark, ...]
    seat: int | None = None
    undone: bool = False
    overridden: bool = False


class ShownSection(Part, frozen=True):
    title: str
    steps: tuple[ShownRemark, ...]
    figures: tuple[ShownGrid | ShownDiagram, ...] = ()
