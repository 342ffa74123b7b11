"""The upkeep of Faces of the Demon (S-98 to S-114)."""

from tablee.games.euthia.companion.aids import cemetery_reminders, minion_reminders
from tablee.games.euthia.companion.faces import challengers, fury, placements, towers
from tablee.games.euthia.companion.faces.notebook import Challenger, FacesLedger
from tablee.games.euthia.companion.keeper import ScenarioKeeper
from tablee.games.euthia.companion.setup import piles
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.general.towers import TOWER_REACH
from tablee.games.euthia.scenarios.faces import (
    ABYSS_ROUNDS,
    MANIFESTATIONS_REPUTATION,
    MINION_ROUNDS,
    is_demon_beaten,
)
from tablee.games.euthia.scenarios.faces.fury import DEFENCE, DEMON
from tablee.kit.companion import Block, Button, Field, Item, Remark, Talk, Text, text


class FacesKeeper(ScenarioKeeper[FacesLedger]):
    notebook = FacesLedger
    is_timed = True
    uses_site_tokens = True

    def begin(self, game: FacesLedger) -> None:
        super().begin(game)
        game.challengers = [
            Challenger(paid=dict.fromkeys(ABYSS_ROUNDS, 0), beaten=dict.fromkeys(ABYSS_ROUNDS, False))
            for _ in game.seats
        ]
        game.abysses, game.minions = dict.fromkeys(ABYSS_ROUNDS, 0), dict.fromkeys(placements.waves(game), 0)

    def is_met(self, game: FacesLedger) -> bool:
        return is_demon_beaten([hero.victories for hero in game.challengers], game.is_fellowship)

    def goal(self, game: FacesLedger) -> Text:
        return text("keep.goal.5.team", last=game.last_round) if game.is_fellowship else super().goal(game)

    def own_facts(self, game: FacesLedger) -> dict[str, object]:
        return {
            "abyss_rounds": tuple(ABYSS_ROUNDS.values()),
            "minion_rounds": MINION_ROUNDS,
            "minions_per_wave": game.players,
        }

    def components(self, game: FacesLedger) -> list[Remark]:
        markers = text(
            "keep.faces.setup.markers", abysses=tuple(ABYSS_ROUNDS.values()), minions=MINION_ROUNDS
        )
        return [
            Remark(text("keep.faces.setup.apparitions"), "S-101", icon=icon("site", "tower")),
            *piles("minions"),
            Remark(text("keep.faces.setup.manifestations"), "S-111", icon=icon("figure", DEMON)),
            Remark(text("keep.faces.setup.abysses"), "S-108", icon=icon("site", "abyss")),
            *piles("sites", "compass", "cemetery"),
            Remark(text("keep.faces.setup.tokens"), "S-100", icon=icon("token", DEFENCE)),
            Remark(markers, "S-108", icon=icon("sign", "round")),
        ]

    def blocks(self, game: FacesLedger, seat: int | None) -> list[Block]:
        progress: list[Item] = [challengers.grid(game), Remark(text("keep.faces.grid.key"))]
        return [
            Block(text("keep.heroes"), [challengers.row(game, each) for each in game.seats]),
            towers.block(game),
            Block(text("keep.faces.grid"), progress, icon=icon("site", "abyss")),
        ]

    def corrections(self, game: FacesLedger) -> list[Field]:
        return [*towers.fields(game), *placements.fields(game)]

    def calendar(self, game: FacesLedger) -> list[tuple[int, Text]]:
        return placements.calendar(game)

    def alerts(self, game: FacesLedger) -> list[Remark]:
        return placements.alerts(game)

    def next_buttons(self, game: FacesLedger) -> list[Button]:
        return [*placements.buttons(game), *super().next_buttons(game)]

    def reminders(self, game: FacesLedger) -> list[Remark]:
        return [
            Remark(text("keep.faces.rule.fury"), "S-105", icon=icon("sign", "fury")),
            Remark(text("keep.faces.rule.defence"), "S-100", icon=icon("token", DEFENCE)),
            Remark(text("keep.faces.rule.tower", n=TOWER_REACH), "S-102", icon=icon("site", "tower")),
            Remark(text("keep.faces.rule.minion"), "S-103", icon=icon("enemy", "floating_skull")),
            *minion_reminders(),
            Remark(text("keep.faces.rule.abyss"), "S-111", icon=icon("site", "abyss")),
            Remark(text("keep.faces.rule.colours"), "S-226", icon=icon("site", "abyss")),
            *cemetery_reminders(),
        ]

    def deaths(self, game: FacesLedger) -> list[Remark]:
        return [Remark(text("keep.faces.death"), "S-29")]

    def start_round(self, game: FacesLedger, talk: Talk) -> None:
        if game.yellow_first and game.round == ABYSS_ROUNDS["yellow"]:
            game.emit("keep.faces.rule.colours", "S-226")

    def end_round(self, game: FacesLedger, talk: Talk) -> None:
        fury.unleash(game, talk)
        if not self.is_met(game) and game.round < game.last_round:
            towers.leap(game, talk)

    def tallies(self, game: FacesLedger, seat: int) -> dict[str, int]:
        return {"manifestations": MANIFESTATIONS_REPUTATION[len(game.challengers[seat].victories)]}
