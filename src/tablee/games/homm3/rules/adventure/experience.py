"""Experience and levels (H-2, H-68)."""

from bisect import bisect_right

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.adventure.hero_deck import gain_card
from tablee.games.homm3.rules.adventure.realm import realm_of
from tablee.games.homm3.rules.adventure.search import Search
from tablee.games.homm3.rules.heroes import expert_allowance
from tablee.games.homm3.state import Heroes

ABILITY_SEARCH = 2


def level_for(pack: Pack, experience: int) -> int:
    return bisect_right(pack.levels.experience, experience)


class GainExperience(Step):
    seat: int
    amount: int

    def start(self, game: Heroes) -> Flow:
        realm = realm_of(game, self.seat)
        gained = min(self.amount, game.pack.levels.experience[-1] - realm.experience)
        realm.experience += gained
        game.emit("experience_gained" if gained else "experience_lost", "H-2", seat=self.seat, n=gained)
        return self.level_up(game)

    def level_up(self, game: Heroes) -> Flow:
        player, realm = game.players[self.seat], realm_of(game, self.seat)
        if player.level >= level_for(game.pack, realm.experience):
            return None
        spent = expert_allowance(game, self.seat) - player.expert_uses
        player.level += 1
        player.expert_uses = expert_allowance(game, self.seat) - spent
        game.emit("level_gained", "H-2", seat=self.seat, n=player.level)
        if game.pack.levels.gain[player.level - 1] == "ability":
            return self.do(Search(self.seat, "ability", ABILITY_SEARCH), then=self.level_up)
        gain_card(game, self.seat, realm.specialties.pop(0))
        return self.level_up(game)
