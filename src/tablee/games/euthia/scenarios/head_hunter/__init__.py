"""Chasseur de têtes: strike the Hydra down before she eats the land (S-61 to S-79)."""

from collections.abc import Sequence

from tablee.engine.steps import Step
from tablee.games.euthia.hexes import Hex, around
from tablee.games.euthia.pack.fellowship import Feat
from tablee.games.euthia.pack.scenarios import HEAD_HUNTER
from tablee.games.euthia.plots import HydraHunt
from tablee.games.euthia.rules.general.placement import site_on_tile
from tablee.games.euthia.rules.health import POTION, die
from tablee.games.euthia.rules.land import seats_on
from tablee.games.euthia.rules.special import Hazard, SpecialRules
from tablee.games.euthia.scenarios.head_hunter.hydra import HYDRA, SWAMP, card_of, make_swamp, move_hydra
from tablee.games.euthia.scenarios.head_hunter.vial import vial_choices
from tablee.games.euthia.scenarios.head_hunter.weakening import claim_choices, unclaimed
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import amount
from tablee.kit.picks import Pick

SWAMP_WOUNDS = 1


class HeadHunter(SpecialRules):
    page = HEAD_HUNTER
    rule = "S-61"
    barring = (HYDRA,)
    death_gifts = (POTION,)

    def new_plot(self, game: World) -> HydraHunt:
        seats = game.seats
        return HydraHunt(
            game.pack.hydra.food_start, [0] * len(seats), [[] for _ in seats], [False] * len(seats)
        )

    def is_met(self, game: World) -> bool:
        return game.story(HydraHunt).slain

    def feats(self, game: World) -> dict[Feat, int]:
        return super().feats(game) | {"least_damage": min(game.story(HydraHunt).damage)}

    def on_reveal(self, game: World, anchor: Hex, seat: int | None) -> None:
        hunt = game.story(HydraHunt)
        if not hunt.first_swamp and (mountain := site_on_tile(game, anchor, ("mountain",))):
            hunt.first_swamp = mountain
            make_swamp(game, mountain)

    def start_round(self, game: World) -> Sequence[Step]:
        if (swamp := game.story(HydraHunt).first_swamp) and HYDRA not in game.figures:
            game.figures[HYDRA] = swamp
            game.emit("appeared", "S-64", figure=HYDRA, hex=swamp)
            for seat in seats_on(game, [swamp]):
                die(game, seat, "scenario")
        return ()

    def end_round(self, game: World) -> Sequence[Step]:
        if HYDRA in game.figures:
            move_hydra(game)
        return ()

    def offers(self, game: World, seat: int) -> list[Pick]:
        return claim_choices(game, seat) + vial_choices(game, seat)

    def water_healing(self, game: World, place: Hex, healing: int) -> int:
        return healing - SWAMP_WOUNDS if healing and game.land[place].site == SWAMP else healing

    def hazards(self, game: World, place: Hex, powers: list[str]) -> Sequence[Hazard]:
        hazards = []
        if game.land[place].site == SWAMP and "water" not in powers:
            hazards.append(Hazard(SWAMP_WOUNDS, SWAMP, "S-66"))
        if game.figures.get(HYDRA) in around(place):
            hazards.append(Hazard(card_of(game).area, HYDRA, "S-65", "scenario"))
        return hazards

    def tallies(self, game: World, seat: int) -> dict[str, int]:
        rewards = game.pack.hydra.weakening
        return {"weakening": sum(amount(rewards[threshold], "rep") for threshold in unclaimed(game, seat))}
