"""The upkeep of Head Hunter (S-61 to S-79)."""

from tablee.games.euthia.companion.aids import cemetery_reminders
from tablee.games.euthia.companion.head_hunter.attacks import heroes_block
from tablee.games.euthia.companion.head_hunter.hydra import hydra_block, move_button, move_hydra
from tablee.games.euthia.companion.head_hunter.notebook import AWAITED, LANDED, STAGES, HydraLedger
from tablee.games.euthia.companion.head_hunter.track import track_block
from tablee.games.euthia.companion.head_hunter.weakening import leftovers, read_leftovers
from tablee.games.euthia.companion.keeper import ScenarioKeeper
from tablee.games.euthia.companion.rounds import acid_field
from tablee.games.euthia.companion.setup import piles
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.pack.fellowship import Feat
from tablee.games.euthia.scenarios.head_hunter import SWAMP_WOUNDS
from tablee.games.euthia.scenarios.head_hunter.hydra import HYDRA, SWAMP
from tablee.games.euthia.scenarios.head_hunter.vial import VIAL
from tablee.kit.companion import Block, Button, Field, Remark, Talk, text


class HeadHunterKeeper(ScenarioKeeper[HydraLedger]):
    notebook = HydraLedger
    either_fixed_set = True
    is_timed = True
    uses_compass = False

    def begin(self, game: HydraLedger) -> None:
        super().begin(game)
        game.damage, game.claimed = [0] * game.players, [{} for _ in game.seats]

    def is_met(self, game: HydraLedger) -> bool:
        return game.is_slain

    def guessed_tiles(self, game: HydraLedger) -> dict[str, tuple[int, ...]]:
        return {"fixed": (5,), "ordinary": (5,) if game.players == 2 else ()}

    def components(self, game: HydraLedger) -> list[Remark]:
        return [
            Remark(text("keep.hydra.setup.cards", players=game.players), "S-63", icon=icon("figure", HYDRA)),
            Remark(text("keep.hydra.setup.moves"), "S-68", icon=icon("sign", "move")),
            Remark(text("keep.hydra.setup.track"), "S-63", icon=icon("sign", "ferocity")),
            *piles("acid", "cemetery"),
            Remark(text("keep.hydra.setup.swamps"), "S-66", icon=icon("site", SWAMP)),
        ]

    def blocks(self, game: HydraLedger, seat: int | None) -> list[Block]:
        return [hydra_block(game), heroes_block(game), track_block(game)]

    def corrections(self, game: HydraLedger) -> list[Field]:
        stages = {stage: text(f"keep.hydra.stage.{stage}") for stage in STAGES}
        return [
            Field(text("figure.hydra"), game, "stage", options=stages),
            Field(text("keep.hydra.level"), game, "level", least=1, rule="S-76"),
            Field(text("keep.hydra.must_move"), game, "enraged"),
            acid_field(game),
        ]

    def alerts(self, game: HydraLedger) -> list[Remark]:
        if game.stage == AWAITED:
            return [Remark(text("keep.hydra.awaited"), "S-64", icon=icon("figure", HYDRA))]
        return []

    def next_buttons(self, game: HydraLedger) -> list[Button]:
        return [move_button()] if game.enraged and not game.is_slain else [*super().next_buttons(game)]

    def reminders(self, game: HydraLedger) -> list[Remark]:
        return [
            Remark(text("keep.hydra.area"), "S-65", icon=icon("sign", "area")),
            Remark(text("keep.hydra.strike"), "S-74", icon=icon("item", VIAL)),
            Remark(text("keep.hydra.vial"), "S-77", icon=icon("item", VIAL)),
            Remark(text("keep.hydra.swamps", n=SWAMP_WOUNDS), "S-67", icon=icon("site", SWAMP)),
            Remark(text("keep.hydra.minions"), "S-69", icon=icon("enemy", "floating_skull")),
            *cemetery_reminders(),
        ]

    def deaths(self, game: HydraLedger) -> list[Remark]:
        return [Remark(text("keep.hydra.death"), "S-30")]

    def start_round(self, game: HydraLedger, talk: Talk) -> None:
        if game.stage == AWAITED:
            game.stage = LANDED
            game.emit("keep.hydra.lands", "S-64")

    def end_round(self, game: HydraLedger, talk: Talk) -> None:
        if game.stage == LANDED and not game.is_slain:
            move_hydra(game, talk)

    def before_scoring(self, game: HydraLedger, talk: Talk) -> None:
        read_leftovers(game, talk)

    def tallies(self, game: HydraLedger, seat: int) -> dict[str, int]:
        return {"weakening": leftovers(game, seat)}

    def feats(self, game: HydraLedger) -> dict[Feat, int]:
        return super().feats(game) | {"least_damage": min(game.damage)}
