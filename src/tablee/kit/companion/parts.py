"""What a keeper lays out. The same page is drawn on the phones and checks their taps."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from tablee.kit.companion.texts import Text, Wording
from tablee.kit.scene import Face, Tone
from tablee.kit.words import Words

Chore = Callable[..., None]
"""`chore(game, talk, *args)` asks what it needs, then changes the notebook and logs what follows."""


@dataclass(frozen=True)
class Remark:
    text: Wording
    rule: str = ""
    _: KW_ONLY
    icon: str = ""
    tone: Tone = "plain"
    ours: bool = False
    """A suggestion of ours, although its rule is printed. One whose rule is ours is marked unasked."""


@dataclass(frozen=True)
class Button:
    """A tap counts only while the page still has a button of that chore with those arguments.

    So one that names the round, such as the end of round 3, works once however many phones tap it.
    """

    label: Text
    chore: Chore
    args: tuple[int | str, ...] = ()
    _: KW_ONLY
    icon: str = ""
    tone: Tone = "plain"
    short: Wording = ""
    """Written on it instead of the label, which stays its name in the log."""

    @property
    def id(self) -> str:
        return ":".join((self.chore.__name__, *map(str, self.args)))


@dataclass(frozen=True)
class Field:
    """A value of the notebook that anyone may change: a number, a tick, a short text or a choice."""

    label: Text
    holder: Any
    """The struct, list or dict of the notebook that holds it."""
    key: str | int
    _: KW_ONLY
    least: int | None = 0
    most: int | None = None
    """A number beyond these is questioned with the rule, and may stand."""
    rule: str = ""
    options: Mapping[Any, Text] | None = None
    icon: str = ""
    missing: int | bool | str = 0
    """The value of a key that a dict lacks."""
    then: Chore | None = None
    """Runs after a change, with no arguments of its own."""
    step: Remark | None = None
    """The line of a checklist that it ticks, shown in place of the label."""

    def read(self) -> Any:
        if isinstance(self.holder, dict):
            return self.holder.get(self.key, self.missing)
        return self.holder[self.key] if isinstance(self.key, int) else getattr(self.holder, self.key)

    def write(self, value: object) -> None:
        if isinstance(self.holder, dict) or isinstance(self.key, int):
            self.holder[self.key] = value
        else:
            setattr(self.holder, self.key, value)


@dataclass(frozen=True)
class Photo:
    """A place for one picture, which the notebook keeps under this name."""

    label: Text
    slot: str


@dataclass(frozen=True)
class Card:
    """Only for a card whose face is a published fact."""

    face: Callable[[Words], Face]


@dataclass(frozen=True)
class Grid:
    headings: Sequence[Wording]
    rows: Sequence[Sequence[Wording]]
    rule: str = ""


SpotKind = Literal["plain", "zone", "blocked", "path", "lit", "good", "bad"]


@dataclass(frozen=True)
class Spot:
    id: str
    x: float
    y: float
    """The centre, in cell widths. Hexes are pointy-top."""
    _: KW_ONLY
    kind: SpotKind = "plain"
    text: str = ""
    """A few characters."""
    label: Wording = ""
    icon: str = ""
    seat: int | None = None
    button: Button | None = None


@dataclass(frozen=True)
class Diagram:
    label: Wording
    shape: Literal["hex", "square"]
    spots: Sequence[Spot]


@dataclass(frozen=True)
class Badge:
    label: Wording
    value: str = ""
    icon: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Row:
    """One line for a hero, a unit or a place. Its buttons stay in sight, and a tap opens its items."""

    title: Wording
    _: KW_ONLY
    subtitle: Wording = ""
    icon: str = ""
    seat: int | None = None
    state: Literal["", "now", "done"] = ""
    badges: Sequence[Badge] = ()
    buttons: Sequence[Button] = ()
    items: "Sequence[Item]" = ()


Item = Remark | Button | Field | Photo | Card | Grid | Diagram | Row


@dataclass(frozen=True)
class Block:
    title: Wording
    items: Sequence[Item]
    _: KW_ONLY
    icon: str = ""
    seat: int | None = None
    folded: bool = False


@dataclass(frozen=True)
class Tab:
    title: Text
    icon: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Page:
    status: Wording
    """Where the game stands, such as the round."""
    tabs: Sequence[Tab]
    """Three at most: the phone adds those of the set-up, the log and the rules."""
    _: KW_ONLY
    next: Sequence[Button] = ()
    """What is most likely to be wanted now, under the thumb on every tab. Three at most."""
    alerts: Sequence[Remark] = ()
    """What is due now, above every tab."""


@dataclass(frozen=True)
class Section:
    title: Text
    steps: Sequence[Remark]
    figures: Sequence[Grid | Diagram] = ()


@dataclass(frozen=True)
class Sheet:
    """How to set a game up."""

    sections: Sequence[Section]
    facts: Mapping[str, object]
    """Its figures, for programs. Their names are public."""
