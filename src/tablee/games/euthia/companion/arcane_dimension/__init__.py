"""The upkeep of The Arcane Dimension (S-134 to S-154)."""

from collections import Counter
from dataclasses import replace

from tablee.games.euthia.companion.arcane_dimension import rows, visits
from tablee.games.euthia.companion.arcane_dimension.notebook import DimensionLedger, Traveller
from tablee.games.euthia.companion.keeper import ScenarioKeeper
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.pack.fellowship import Feat
from tablee.games.euthia.rules.fellowship.successes import success_level
from tablee.games.euthia.scenarios.arcane_dimension import arcane_feats
from tablee.games.euthia.scenarios.arcane_dimension.dimension import (
    ORB,
    POWER_WOUNDS,
    places_for,
    random_tiles,
)
from tablee.games.euthia.scenarios.arcane_dimension.herald import ENTITY, HERALD, HERALD_REACH, ORBS
from tablee.games.euthia.scenarios.arcane_dimension.wonders import BRASATH
from tablee.kit.companion import Block, Button, Field, Grid, Remark, Section, Sheet, Talk, Text, text


class DimensionKeeper(ScenarioKeeper[DimensionLedger]):
    notebook = DimensionLedger
    unasked = ("difficulty",)
    """It has only one, which our copy of the booklet does not show."""
    uses_compass = False

    def begin(self, game: DimensionLedger) -> None:
        super().begin(game)
        game.travellers = [Traveller() for _ in game.seats]

    def is_met(self, game: DimensionLedger) -> bool:
        if game.is_fellowship:
            return bool(success_level(game.pack.successes[game.page], game.players, self.feats(game)))
        return bool(game.victories)

    def is_over(self, game: DimensionLedger) -> bool:
        return len(game.victories) == game.players if game.is_fellowship else self.is_met(game)

    def may_close(self, game: DimensionLedger) -> bool:
        """Playing on is our ruling (S-237), so a team may stop after any victory."""
        return bool(game.victories)

    def feats(self, game: DimensionLedger) -> dict[Feat, int]:
        return arcane_feats(sum(each.breach for each in game.travellers), game.victories)

    def goal(self, game: DimensionLedger) -> Text:
        return text("keep.goal.7.team", last=game.last_round) if game.is_fellowship else super().goal(game)

    def sheet(self, game: DimensionLedger) -> Sheet:
        sheet = super().sheet(game)
        *first, beside, heroes = sheet.sections
        sections = [*first, _second_map(game), beside, heroes]
        return replace(sheet, sections=sections)

    def own_facts(self, game: DimensionLedger) -> dict[str, object]:
        return {"orbs_per_entry": ORBS}

    def components(self, game: DimensionLedger) -> list[Remark]:
        return [
            Remark(text("keep.dimension.setup.cards"), "S-134", icon=icon("enemy", BRASATH)),
            Remark(text("keep.dimension.setup.orbs"), "S-142", icon=icon("token", ORB)),
        ]

    def blocks(self, game: DimensionLedger, seat: int | None) -> list[Block]:
        return rows.blocks(game)

    def corrections(self, game: DimensionLedger) -> list[Field]:
        return [Field(text("keep.herald.field"), game, "herald")]

    def alerts(self, game: DimensionLedger) -> list[Remark]:
        due = [rows.alert(game.visit)] if game.visit else []
        if game.victories and not self.is_over(game):
            due.append(Remark(text("keep.brasath.play_on"), "S-237", icon=icon("enemy", BRASATH)))
        return due

    def next_buttons(self, game: DimensionLedger) -> list[Button]:
        return rows.next_buttons(game.visit) if game.visit else list(super().next_buttons(game))

    def reminders(self, game: DimensionLedger) -> list[Remark]:
        return [
            Remark(text("keep.herald.call", n=HERALD_REACH), "S-139", icon=icon("figure", HERALD)),
            Remark(text("keep.dimension.rule.orbs"), "S-142", icon=icon("token", ORB)),
            Remark(text("keep.dimension.rule.loot"), "S-144", icon=icon("sign", "loot")),
            Remark(text("keep.dimension.rule.strikes"), "S-147", icon=icon("site", "crystal")),
            Remark(text("keep.dimension.rule.power", n=POWER_WOUNDS), "S-148", icon=icon("site", ENTITY)),
            Remark(text("keep.dimension.rule.barrier"), "S-151", icon=icon("site", "barrier")),
            Remark(text("keep.dimension.rule.brasath"), "S-153", icon=icon("enemy", BRASATH)),
            Remark(text("keep.dimension.rule.familiar"), "S-143", icon=icon("item", "familiars")),
            Remark(text("keep.dimension.rule.tokens"), "S-154", icon=icon("hex", "score")),
        ]

    def deaths(self, game: DimensionLedger) -> list[Remark]:
        return [Remark(text("keep.dimension.death"), "S-29")]

    def end_round(self, game: DimensionLedger, talk: Talk) -> None:
        if self.may_close(game) and not self.is_over(game):
            talk.note(text("keep.brasath.play_on"), "S-237")

    def before_scoring(self, game: DimensionLedger, talk: Talk) -> None:
        talk.note(text("keep.dimension.rule.tokens"), "S-154")


def _second_map(game: DimensionLedger) -> Section:
    """Our copy of its table is barely legible and its diagram is lost, so the counts are a suggestion."""
    places = places_for(game.pack, game.players)
    counts = Counter(dict(enumerate(random_tiles(places), 1)))
    counts.update(game.pack.tiles[each.tile].chapter for each in places if each.tile)
    chapters = sorted(counts)
    table = Grid(
        [text("keep.tiles.chapter"), *(NUMERALS[each] for each in chapters)],
        [[text("keep.dimension.tiles"), *(str(counts[each]) for each in chapters)]],
        "S-136",
    )
    first = text("keep.dimension.setup.reveal" + (".upper" if game.players <= 2 else ""))
    steps = [
        Remark(text("keep.dimension.setup.draw"), "S-136", icon=icon("hex", "stack")),
        Remark(text("keep.dimension.setup.lay"), "S-137", icon=icon("scenario", "7")),
        Remark(first, "S-137", icon=icon("site", visits.PORTAL)),
    ]
    return Section(text("keep.dimension.setup"), steps, [table])
