"""What the companion notes of the campaign: its save sheet, and how each chapter stands (S-185, S-186)."""

from msgspec import Struct

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.signs import chapter_numeral
from tablee.kit.companion import Talk, Text, text

SETTING_UP, PLAYING, CLOSED = STAGES = ("setting_up", "playing", "closed")


class Save(Struct):
    """A chapter's column."""

    reputations: list[int]
    round: int = 0
    """In which it closed. 0 until then, and for one that was skipped."""
    silver: int = 0
    goldcard: int = 0

    @property
    def is_filled(self) -> bool:
        return any((*self.reputations, self.silver, self.goldcard))


class Altar(Struct):
    """A ritual hex. Both are by kind, gem or essence."""

    types: dict[str, str]
    counts: dict[str, int]


class VoidLedger(Ledger, kw_only=True):
    stage: str = SETTING_UP
    saves: dict[str, Save] = {}
    slots: list[dict[str, bool]] = []
    """Those that each hero has unlocked."""
    notes: list[str] = []
    liberated: int = 0
    altars: list[Altar] = []
    legends: dict[str, str] = {}
    """How far each has come."""
    towers: dict[str, bool] = {}
    """Those drawn, by colour, as the next two are."""
    weakened: dict[str, bool] = {}
    fates: dict[str, str] = {}
    priest_helped: bool = False


def chapter_name(page: str) -> Text:
    return text("void.chapter", numeral=chapter_numeral(page))


def draw_cards(
    game: VoidLedger, talk: Talk, subject: str, names: dict[str, Text], count: int, rule: str
) -> list[str]:
    """So many at random: by hand, or by the phone."""
    keys = list(names)
    if count < len(keys):
        ways = {"hand": text("keep.void.draw.hand"), "phone": text("keep.void.draw.phone")}
        if talk.pick(text(f"keep.void.draw.{subject}", n=count), ways, rule) == "hand":
            keys = list(talk.several(text("keep.void.draw.which", n=count), names, count, count, rule))
        else:
            game.chance.shuffle(keys)
    return [key for key in names if key in keys[:count]]
