"""The upkeep of Fog of Necromancy (S-48 to S-60)."""

from tablee.games.euthia.companion.aids import cemetery_reminders
from tablee.games.euthia.companion.fog.notebook import FogLedger
from tablee.games.euthia.companion.fog.spyglasses import spyglasses_block
from tablee.games.euthia.companion.fog.towers import spread, tower_steps, towers_block, wave_warning
from tablee.games.euthia.companion.keeper import ScenarioKeeper
from tablee.games.euthia.companion.setup import piles
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.hexes import START, tiles_around
from tablee.games.euthia.pack.base import COLOURS
from tablee.games.euthia.rules.general.towers import TOWER_REACH
from tablee.games.euthia.scenarios.fog import SPYGLASS, quest_deck_size, spyglass_points
from tablee.games.euthia.vocabulary import amount
from tablee.kit.companion import Block, Remark, Talk, Text, text


class FogKeeper(ScenarioKeeper[FogLedger]):
    notebook = FogLedger

    def begin(self, game: FogLedger) -> None:
        super().begin(game)
        # The set-up lays out all of chapter I, unless a Ritual tile has joined it (S-51).
        game.towers = dict.fromkeys(COLOURS, False) | {COLOURS[0]: not game.has_rituals}
        game.spyglasses = [amount(game.setup.goods, "token")] * game.players

    def is_met(self, game: FogLedger) -> bool:
        return game.lair_found

    def own_facts(self, game: FogLedger) -> dict[str, object]:
        return {"waves": game.wave_rounds, "tower_quests": quest_deck_size(game.players)}

    def tile_notes(self, game: FogLedger) -> list[Remark]:
        warning = Remark(text("keep.fog.setup.rituals"), "S-49", icon=icon("sign", "warning"), tone="bad")
        return [
            *[warning] * (game.is_solo and game.has_rituals),
            Remark(
                text("keep.fog.setup.ring", n=len(tiles_around(START))), "S-51", icon=icon("sign", "compass")
            ),
        ]

    def components(self, game: FogLedger) -> list[Remark]:
        blue = text("keep.fog.setup.blue") if game.has_rituals else tower_steps(game, COLOURS[0])
        return [
            Remark(text("keep.fog.setup.quests"), "S-53", icon=icon("sign", "quest")),
            Remark(text("keep.fog.setup.spyglasses"), "S-52", icon=icon("token", SPYGLASS)),
            *piles("void", "compass", "cemetery"),
            Remark(text("keep.fog.setup.track", rounds=game.wave_rounds), "S-57", icon=icon("sign", "wave")),
            Remark(blue, "S-53", icon=icon("site", "tower")),
        ]

    def blocks(self, game: FogLedger, seat: int | None) -> list[Block]:
        return [spyglasses_block(game), towers_block(game)]

    def alerts(self, game: FogLedger) -> list[Remark]:
        return [] if game.lair_found else wave_warning(game)

    def calendar(self, game: FogLedger) -> list[tuple[int, Text]]:
        waves = enumerate(game.wave_rounds, 1)
        return [(number, text("keep.wave.date", chapter=NUMERALS[wave + 1])) for wave, number in waves]

    def reminders(self, game: FogLedger) -> list[Remark]:
        return [
            Remark(text("keep.fog.spy"), "S-52", icon=icon("token", SPYGLASS)),
            Remark(text("keep.fog.quests"), "S-56", icon=icon("sign", "quest")),
            Remark(text("keep.fog.teleport", n=TOWER_REACH), "S-55", icon=icon("sign", "teleport")),
            *cemetery_reminders(),
        ]

    def start_round(self, game: FogLedger, talk: Talk) -> None:
        if game.round in game.wave_rounds:
            spread(game, talk, game.wave_rounds.index(game.round) + 1)

    def tallies(self, game: FogLedger, seat: int) -> dict[str, int]:
        return {"spyglasses": spyglass_points(game.spyglasses[seat], game.lair_found)}
