"""A classic combat against neutral units, which the table runs (H-95 to H-99)."""

from collections.abc import Mapping

from tablee.engine.decisions import Outcome
from tablee.engine.scenario import Option
from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.rules.aftermath import wins_unfought
from tablee.games.homm3.rules.escape import FIGHT_ON, OfferRetreat
from tablee.games.homm3.rules.neutrals import draw_neutrals
from tablee.games.homm3.scenarios.classic import Classic, PlayClassic, classic_terms
from tablee.games.homm3.scenarios.options import ARMY, MORALE, OBSTACLES, SETUP, level_option
from tablee.games.homm3.state import ATTACKER, NEUTRAL, SEATS, CarryBack, Heroes, Player
from tablee.kit.piles import kinds, take


class Neutrals(Classic):
    id, page = "homm3/neutrals", "neutrals"
    players = (1,)
    most_units = 5

    def offer_options(self, players: int) -> dict[str, Option]:
        return {
            "attacker": ARMY,
            "level": level_option(self.pack, 3),
            "difficulty": Option(tuple(self.pack.classic[1].neutrals), "normal"),
            "morale": MORALE,
            "setup": SETUP,
            "obstacles": OBSTACLES,
        }

    def begin(self, players: int, options: Mapping[str, str]) -> tuple[Heroes, Step]:
        terms = classic_terms(self.pack, options, ("attacker",))
        game = Heroes([Player(), Player(faction=NEUTRAL, level=terms.level)])
        return game, PlayNeutrals(terms, difficulty=options["difficulty"])

    def after_combat_round(self, game: Heroes) -> list[Step]:
        return [OfferRetreat()]


class PlayNeutrals(PlayClassic):
    """The match has one seat. The neutrals are the game's second player, whom nothing asks."""

    difficulty: str = "normal"

    def meet(self, game: Heroes) -> Flow:
        player = game.players[ATTACKER]
        if player.hero and wins_unfought(player.level, self.terms.level):
            return _win_unfought(game, "quick_victory")
        return self.ask("parley", ATTACKER, self.approaches, then=self.approached, public=True)

    def approaches(self, game: Heroes, seat: int) -> list[Pick]:
        """Nobody is there to learn anything from not being asked."""
        player = game.players[seat]
        return [
            *(
                pick("parley", card, number)
                for card in kinds(player.hand)
                for number, effect in enumerate(game.pack.cards[card].options)
                if effect.special == "skip_neutrals"
                and player.level == self.terms.level
                and player.expert_uses >= effect.expert
            ),
            FIGHT_ON,
        ]

    def approached(self, game: Heroes, choice: Pick) -> Flow:
        if choice is FIGHT_ON:
            draw_neutrals(game, game.pack.classic[self.terms.level].neutrals[self.difficulty])
            return self.fight(game)
        player, option = game.players[ATTACKER], choice.index or 0
        player.expert_uses -= game.pack.cards[choice.name].options[option].expert
        player.discard.append(game.show(take(player.hand, choice.name)))
        game.emit("played", "H-11", seat=ATTACKER, card=choice.name, option=option)
        return _win_unfought(game, "parley")

    def settle(self, game: Heroes) -> Outcome:
        """The neutrals have no seat, so they neither win nor score."""
        outcome = super().settle(game)
        return Outcome((ATTACKER,) * (ATTACKER in outcome.winners), outcome.scores[:1], outcome.ending)


def _win_unfought(game: Heroes, ending: str) -> Outcome:
    game.emit(ending, "H-95", seat=ATTACKER)
    game.carry_back = tuple(CarryBack() for _ in SEATS)
    return Outcome((ATTACKER,), (len(game.units),), ending)
