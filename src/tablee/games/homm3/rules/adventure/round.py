"""One round of an Adventure (H-37, H-58, H-63, H-64)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.rules.adventure.calendar import drafter, round_kind
from tablee.games.homm3.rules.adventure.draft import DraftAdventures
from tablee.games.homm3.rules.adventure.income import CollectIncome, ConsultAstrologers
from tablee.games.homm3.rules.adventure.realm import adventure_of
from tablee.games.homm3.rules.adventure.turn import TownTurn
from tablee.games.homm3.rules.buildings import building_effects
from tablee.games.homm3.state import Heroes


class AdventureRound(Step):
    def start(self, game: Heroes) -> Flow:
        adventure = adventure_of(game)
        adventure.round += 1
        for realm in adventure.realms:
            realm.may_build = realm.may_buy_spell = True
            realm.population, realm.has_played = "ready", False
        kind, first = round_kind(adventure.round), drafter(adventure.round, game.first_player)
        game.emit("adventure_round", "H-58", n=adventure.round, kind=kind)
        steps: list[Step] = []
        for seat in (first, 1 - first):
            if kind == "resource":
                steps += [CollectIncome(seat), *building_effects(game, seat, "resource_round")]
            elif kind == "astrologer":
                steps += [ConsultAstrologers(seat), *building_effects(game, seat, "astrologer_round")]
        if adventure.round < adventure.last_round:
            steps.append(DraftAdventures(first, first))
        else:
            game.emit("last_round", "H-63")
        return self.do(*steps, TownTurn(first), TownTurn(1 - first))

    def leave(self, game: Heroes) -> None:
        for realm in adventure_of(game).realms:
            realm.movement = 0
