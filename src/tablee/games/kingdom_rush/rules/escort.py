"""Lilith under escort, and her action deck (K-67, K-68, K-118)."""

from tablee.engine.steps import Flow, Step
from tablee.games.kingdom_rush.pack import EscortAction
from tablee.games.kingdom_rush.rules.advance import Advance, HordeStep
from tablee.games.kingdom_rush.rules.decks import deck, turn_up
from tablee.games.kingdom_rush.rules.heroes import heal, heroes_in_play, heroes_on_map, heroes_within, wound
from tablee.games.kingdom_rush.rules.kingdom import Defeat, lose_hearts
from tablee.games.kingdom_rush.rules.trays import marching_order, trays_at
from tablee.games.kingdom_rush.state import HeroId, Kingdom
from tablee.kit.picks import Pick, pick
from tablee.kit.squares import Square, spread

ESCORT_TOKEN = 3


def escort_way(game: Kingdom) -> tuple[Square, ...]:
    """From her start to the token."""
    return *reversed(game.board.routes[ESCORT_TOKEN]), game.board.tokens[ESCORT_TOKEN]


def place_escort(game: Kingdom) -> None:
    game.escort = escort_way(game)[0]
    deck(game, "escort").insert(0, deck(game, "final").pop())


class ActivateEscort(Step):
    fragile: bool
    """Being blocked loses the game."""

    def start(self, game: Kingdom) -> Flow:
        way = escort_way(game)
        ahead = way[way.index(game.escort) + 1]
        if trays_at(game, ahead):
            hearts = 0 if self.fragile else game.pack.figures.blocked_hearts
            game.emit("escort_blocked", "K-68", space=game.escort, ahead=ahead, hearts=hearts)
            if self.fragile:
                return self.do(Defeat("escort_blocked", "K-107"))
            return self.do(*lose_hearts(game, hearts))
        game.emit("escort_advanced", "K-68", path=(game.escort, ahead))
        game.escort = ahead
        card = turn_up(game, deck(game, "escort").pop())
        game.emit("escort_acted", "K-118", action=card)
        return self._resolve(game, game.pack.escort_actions[card])

    def _resolve(self, game: Kingdom, card: EscortAction) -> Flow:
        match card.effect:
            case "mend":
                for hero in heroes_on_map(game):
                    heal(game, hero, "K-118", card.amount)
            case "gift":
                game.crystals += card.amount
            case "rally":
                tired = [hero for hero in heroes_in_play(game) if hero.exhausted]
                return self.do(*(Rally(game.heroes.index(hero)) for hero in tired))
            case "strain":
                for _ in range(card.amount):
                    wound(game, heroes_within(game, spread(1 << game.escort)), "K-118")
            case "surge" if hordes := [tray for tray in game.trays if not (tray.boss or tray.below)]:
                return self.do(HordeStep(max(hordes, key=lambda tray: marching_order(game, tray)).id))
            case "final":
                return self.abort(Advance)
        return None


class Rally(Step):
    hero: HeroId

    def start(self, game: Kingdom) -> Flow:
        return self.ask("rally", game.heroes[self.hero].seat, self.abilities, then=self.ready, public=True)

    def abilities(self, game: Kingdom, seat: int) -> list[Pick]:
        return [pick("rally", ability) for ability in game.heroes[self.hero].exhausted]

    def ready(self, game: Kingdom, choice: Pick) -> None:
        hero = game.heroes[self.hero]
        hero.exhausted = tuple(ability for ability in hero.exhausted if ability != choice.name)
        game.emit("ability_readied", "K-118", hero=hero.card, ability=choice.name)
