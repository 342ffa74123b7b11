"""What a Fellowship has done in a scenario of the base box, and the table that it is measured by."""

from msgspec.structs import replace

from tablee.games.euthia.companion.successes import DIFFICULTIES, Standing
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.fellowship import Feat, Successes
from tablee.games.euthia.rules.fellowship.successes import LEVELS
from tablee.kit.companion import Talk, Text, text
from tablee.kit.companion.keeper import Notebook, NotebookServices

LOST_TABLE = "imminent_threat"
"""Our copy of the booklet has lost it, so it is read from the players' own (S-207)."""
OUR_TABLE = "dissolving_the_faer"
"""The booklet has none (S-214)."""
THREAT_DIFFICULTIES = DIFFICULTIES[:3]


class BaseBoxLedgerServices(NotebookServices):
    __slots__ = ()

    pack: Pack


class BaseBoxLedger(BaseBoxLedgerServices, Notebook, kw_only=True):
    page: str = ""
    """Its key in `Pack.successes`."""
    counts: dict[Feat, int] = {}
    deeds: dict[Feat, bool] = {}

    @property
    def table(self) -> Successes:
        return self.pack.successes[self.page]

    @property
    def rule(self) -> str:
        return "S-205" if self.page == LOST_TABLE else self.table.rule


def standing(game: BaseBoxLedger) -> Standing | None:
    """None until a lost table has been read."""
    table = _as_read(game) if game.page == LOST_TABLE else game.table
    feats = game.counts | {deed: int(is_done) for deed, is_done in game.deeds.items()}
    return Standing(table, len(game.names), feats, ours=game.page == OUR_TABLE) if table else None


def announce(game: BaseBoxLedger, talk: Talk) -> None:
    if team := standing(game):
        team.announce(game)


def difficulties() -> dict[int, Text]:
    return {n: text(f"option.difficulty.{name}") for n, name in enumerate(THREAT_DIFFICULTIES)}


def read_table(game: BaseBoxLedger, talk: Talk) -> None:
    for level in LEVELS:
        talk.printed_pick(_cell(game, "difficulty", level), difficulties(), game.rule)
        talk.printed(_cell(game, "quests", level), rule=game.rule)
    announce(game, talk)


def _cell(game: BaseBoxLedger, feat: Feat, level: str) -> Text:
    return text(f"keep.base.cell.{feat}", level=level, n=len(game.names))


def _as_read(game: BaseBoxLedger) -> Successes | None:
    needs = dict(game.table.needs)
    for feat in ("difficulty", "quests"):
        silver, gold, diamond = (game.card_says(_cell(game, feat, level)) for level in LEVELS)
        if None in (silver, gold, diamond):
            return None
        needs[feat] = (silver, gold, diamond)
    return replace(game.table, rule=game.rule, needs=needs, needs_by_players={})
