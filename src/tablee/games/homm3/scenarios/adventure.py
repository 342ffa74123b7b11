"""Adventure: rounds of drafted cards and town building, then one battle (H-47 to H-50, H-63, H-75)."""

from collections import Counter
from collections.abc import Mapping

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import TIERS, Gain
from tablee.games.homm3.rules.adventure.decks import ADVENTURE
from tablee.games.homm3.rules.adventure.gains import is_wasted_in_town, receive_in_town
from tablee.games.homm3.rules.adventure.hero_deck import gain_card
from tablee.games.homm3.rules.adventure.realm import adventure_of, units_of
from tablee.games.homm3.rules.adventure.round import AdventureRound
from tablee.games.homm3.rules.heroes import hero_of
from tablee.games.homm3.rules.neutrals import neutral_cards
from tablee.games.homm3.rules.resources import RESOURCES, starting_stock
from tablee.games.homm3.rules.setup import roll_for_first_player
from tablee.games.homm3.scenarios.duel import (
    Duel,
    DuelTerms,
    TakeHeroes,
    duel_options,
    duel_terms,
    go_to_battle,
)
from tablee.games.homm3.state import SEATS, Adventure, Heroes, Player, Realm, SharedDeck
from tablee.kit.piles import new_pile, take


class AdventureMode(Duel):
    id, page = "homm3/adventure", "adventure"
    opening = "final_battle"

    def offer_options(self, players: int) -> dict[str, Option]:
        return duel_options(self.pack, self.pack.economy.rounds)

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Heroes, Step]:
        return Heroes([Player() for _ in SEATS]), PlayAdventure(duel_terms(self.pack, options))

    def receive(self, game: Heroes, seat: int, gain: Gain, cause: str) -> list[Step]:
        return receive_in_town(game, seat, gain, cause)

    def is_wasted(self, game: Heroes, seat: int, gain: Gain) -> bool:
        return is_wasted_in_town(game, seat, gain)


class PlayAdventure(Step):
    terms: DuelTerms

    def start(self, game: Heroes) -> Flow:
        return self.do(TakeHeroes(self.terms), then=self.set_up)

    def set_up(self, game: Heroes) -> Flow:
        found_realms(game, self.terms.length)
        roll_for_first_player(game)
        return self.play_round(game)

    def play_round(self, game: Heroes) -> Flow:
        adventure = adventure_of(game)
        if adventure.round < adventure.last_round:
            return self.do(AdventureRound(), then=self.play_round)
        adventure.is_over = True
        game.emit("final_battle", "H-75")
        for unit in game.units:
            unit.paralysed = False
        armies = tuple(len(units_of(game, seat)) for seat in SEATS)
        if all(armies):
            return self.do(go_to_battle(game, self.terms))
        winners = tuple(seat for seat in SEATS if armies[seat])
        for seat in SEATS:
            if not armies[seat]:
                game.emit("no_army", "H-50", seat=seat)
        return Outcome(winners, armies, "walkover" if winners else "no_armies")


def found_realms(game: Heroes, length: str) -> None:
    """H-47."""
    pack = game.pack
    cards = Counter({id: card.copies for id, card in pack.adventures.items()})
    # No dwelling opens the azure deck.
    neutrals = {str(tier): _shuffled(game, tier, neutral_cards(pack, tier)) for tier in TIERS[:-1]}
    realms = [Realm(dict.fromkeys(RESOURCES, 0)) for _ in SEATS]
    game.adventure = Adventure(
        pack.economy.rounds[length], realms, _shuffled(game, ADVENTURE, cards), neutrals
    )
    for seat in SEATS:
        player, hero = game.players[seat], hero_of(game, seat)
        player.stock = starting_stock(pack, game.setup)
        realms[seat].specialties = new_pile(f"hero {seat}", hero.specialties[1:])
        if pack.cards[hero.ability].adventure == "set_aside":
            gain_card(game, seat, take(player.deck, hero.ability))


def _shuffled(game: Heroes, name: str, cards: Counter[str]) -> SharedDeck:
    pile = new_pile(name, cards.elements())
    game.shuffle(pile, name)
    return SharedDeck(pile)
