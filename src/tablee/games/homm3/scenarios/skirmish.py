"""Skirmish: ready-made armies, a drafted deck and one battle (H-73, H-74)."""

from collections.abc import Mapping

from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import SkirmishLength
from tablee.games.homm3.rules.draft import skirmish_drafts
from tablee.games.homm3.rules.heroes import expert_allowance, hero_of
from tablee.games.homm3.rules.setup import roll_for_first_player
from tablee.games.homm3.scenarios.duel import (
    Duel,
    DuelTerms,
    TakeHeroes,
    duel_options,
    duel_terms,
    go_to_battle,
)
from tablee.games.homm3.state import SEATS, Heroes, Player, Unit
from tablee.kit.piles import new_pile


class Skirmish(Duel):
    id = "homm3/skirmish"

    def offer_options(self, players: int) -> dict[str, Option]:
        return duel_options(self.pack, self.pack.skirmishes)

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Heroes, Step]:
        return Heroes([Player() for _ in SEATS]), PlaySkirmish(duel_terms(self.pack, options))


class PlaySkirmish(Step):
    terms: DuelTerms

    def start(self, game: Heroes) -> Flow:
        return self.do(TakeHeroes(self.terms), then=self.build_decks)

    def build_decks(self, game: Heroes) -> Flow:
        length = game.pack.skirmishes[self.terms.length]
        for seat in SEATS:
            muster(game, seat, length)
        roll_for_first_player(game)
        seats = (game.first_player, 1 - game.first_player)
        drafts = [draft for seat in seats for draft in skirmish_drafts(game, seat, length, self.terms.quick)]
        return self.do(*drafts, then=self.fight)

    def fight(self, game: Heroes) -> Flow:
        return self.do(go_to_battle(game, self.terms))


def muster(game: Heroes, seat: int, length: SkirmishLength) -> None:
    """The hero's level, further specialties and units."""
    player, hero = game.players[seat], hero_of(game, seat)
    player.level = length.level
    player.expert_uses = expert_allowance(game, seat)
    further = [card for card in hero.specialties[1:] if game.pack.cards[card].level in length.specialties]
    player.deck += new_pile(f"hero {seat}", further)
    for id, card in game.pack.units.items():
        if card.faction == hero.faction and card.tier in length.tiers:
            game.units.append(Unit(len(game.units), seat, id, length.side))
