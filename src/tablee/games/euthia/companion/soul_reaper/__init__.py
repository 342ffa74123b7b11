"""The upkeep of Rise of the Soul Reaper (S-80 to S-97)."""

from tablee.games.euthia.companion.aids import cemetery_reminders, minion_reminders
from tablee.games.euthia.companion.keeper import ScenarioKeeper
from tablee.games.euthia.companion.setup import piles
from tablee.games.euthia.companion.soul_reaper.notebook import LAIR, PLACES, ReaperLedger
from tablee.games.euthia.companion.soul_reaper.rows import heroes_block, place_name, places_block
from tablee.games.euthia.companion.soul_reaper.strongholds import decay
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.scenarios.soul_reaper.assaults import WAND
from tablee.games.euthia.scenarios.soul_reaper.strongholds import ADRAGHOR
from tablee.kit.companion import Block, Field, Remark, Talk, text


class SoulReaperKeeper(ScenarioKeeper[ReaperLedger]):
    notebook = ReaperLedger
    is_timed = True

    def begin(self, game: ReaperLedger) -> None:
        super().begin(game)
        game.revealed, game.damage = dict.fromkeys(PLACES, False), dict.fromkeys(PLACES, 0)
        game.tokens = [0] * game.players

    def is_met(self, game: ReaperLedger) -> bool:
        return game.has_fallen(LAIR)

    def components(self, game: ReaperLedger) -> list[Remark]:
        players = game.players
        neutral = Remark(text("keep.reaper.setup.neutral"), "S-97", icon=icon("sign", "damage"))
        return [
            Remark(
                text("keep.reaper.setup.adraghor", players=players), "S-82", icon=icon("figure", ADRAGHOR)
            ),
            Remark(text("keep.reaper.setup.towers", players=players), "S-82", icon=icon("site", "tower")),
            *piles("void", "minions"),
            Remark(text("keep.reaper.setup.banishing"), "S-87", icon=icon("item", WAND)),
            Remark(text("keep.reaper.setup.evocation", players=players), "S-82", icon=icon("hex", "stack")),
            *piles("compass", "cemetery"),
            *[neutral] * game.is_solo,
        ]

    def blocks(self, game: ReaperLedger, seat: int | None) -> list[Block]:
        return [heroes_block(game), places_block(game)]

    def corrections(self, game: ReaperLedger) -> list[Field]:
        places = {"": text("keep.adraghor.off")} | {place: place_name(place) for place in PLACES}
        return [Field(text("keep.adraghor.where"), game, "adraghor", options=places)]

    def alerts(self, game: ReaperLedger) -> list[Remark]:
        if game.adraghor not in game.targets:
            return []
        return [
            Remark(text("keep.adraghor.bars", place=game.adraghor), "S-87", icon=icon("figure", ADRAGHOR))
        ]

    def reminders(self, game: ReaperLedger) -> list[Remark]:
        return [
            Remark(text("keep.reaper.centre"), "S-83", icon=icon("site", "tower")),
            Remark(text("keep.reaper.minion"), "S-86", icon=icon("enemy", "floating_skull")),
            *minion_reminders(),
            Remark(text("keep.reaper.banish"), "S-87", icon=icon("item", WAND)),
            Remark(text("keep.reaper.strike"), "S-88", icon=icon("do", "assault")),
            Remark(text("keep.reaper.evocation"), "S-82", icon=icon("hex", "stack")),
            *cemetery_reminders(),
        ]

    def deaths(self, game: ReaperLedger) -> list[Remark]:
        return [Remark(text("keep.reaper.death"), "S-29")]

    def start_round(self, game: ReaperLedger, talk: Talk) -> None:
        if game.is_solo:
            decay(game, talk)
