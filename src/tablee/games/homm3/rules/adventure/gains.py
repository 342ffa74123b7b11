"""What Adventure cards, dice and buildings give, word by word (H-69)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import Gain
from tablee.games.homm3.rules.adventure.experience import GainExperience
from tablee.games.homm3.rules.adventure.hero_deck import (
    GainStatistic,
    RemoveCard,
    SellArtifact,
    fetch,
)
from tablee.games.homm3.rules.adventure.income import Barter, RaiseIncome
from tablee.games.homm3.rules.adventure.loot import RollLoot
from tablee.games.homm3.rules.adventure.morale import HeartenHero
from tablee.games.homm3.rules.adventure.portal import HireNeutral
from tablee.games.homm3.rules.adventure.realm import realm_of
from tablee.games.homm3.rules.adventure.recruiting import ReinforceOne
from tablee.games.homm3.rules.adventure.search import Search
from tablee.games.homm3.rules.deck import Redraw, discard_at_random
from tablee.games.homm3.rules.morale import GainNegativeMorale
from tablee.games.homm3.rules.recovery import SearchDiscards, StirDeck
from tablee.games.homm3.rules.resources import earn
from tablee.games.homm3.state import Heroes


def rule_of(cause: str) -> str:
    return "H-39" if cause.startswith("building.") else "H-69"


class Receive(Step):
    seat: int
    gain: Gain
    cause: str
    """The key of the name of what gives it."""

    def start(self, game: Heroes) -> Flow:
        seat, gain = self.seat, self.gain
        if gain.resource_dice:
            return self.do(RollLoot(seat, "resource", gain.resource_dice, gain.keep), then=self.rolled)
        if gain.treasure_dice:
            return self.do(RollLoot(seat, "treasure", gain.treasure_dice, gain.keep), then=self.rolled)
        earn(game, seat, gain, rule_of(self.cause), self.cause)
        if gain.movement:
            realm_of(game, seat).movement += gain.movement
            game.emit("movement_gained", "H-61", seat=seat, n=gain.movement, cause=self.cause)
        if gain.cubes:
            self._store_cubes(game)
        if gain.fetch:
            fetch(game, seat, gain.fetch, self.cause)
        discard_at_random(game, 1 - seat, gain.enemy_discards)
        return self.do(*self._steps())

    def rolled(self, game: Heroes, faces: tuple[Gain, ...]) -> Flow:
        return self.do(*(Receive(self.seat, face, self.cause) for face in faces))

    def _steps(self) -> list[Step]:
        seat, gain = self.seat, self.gain
        times: tuple[tuple[int, Step], ...] = (
            (gain.experience > 0, GainExperience(seat, gain.experience)),
            (gain.positive_morale, HeartenHero(seat)),
            (gain.negative_morale, GainNegativeMorale(seat)),
            (gain.raise_income, RaiseIncome(seat)),
            (gain.statistic, GainStatistic(seat)),
            (gain.remove_card, RemoveCard(seat)),
            (gain.trade, Barter(seat)),
            (
                gain.search != "",
                Search(seat, gain.search, gain.n, may_discard=gain.may_discard, scroll=gain.scroll),
            ),
            (gain.sell_artifact > 0, SellArtifact(seat, gain.sell_artifact, self.cause)),
            (gain.free_reinforce != (), ReinforceOne(seat, gain.free_reinforce, is_free=True)),
            (gain.half_reinforce != (), ReinforceOne(seat, gain.half_reinforce, is_free=False)),
            (gain.hire_neutral, HireNeutral(seat)),
            (gain.redraw > 0, Redraw(seat, self.cause, gain.redraw)),
            (gain.search_deck > 0, StirDeck(seat, gain.search_deck, self.cause)),
            (gain.search_discards > 0, SearchDiscards(seat, gain.search_discards)),
        )
        return [step for count, step in times for _ in range(count)]

    def _store_cubes(self, game: Heroes) -> None:
        player = game.players[self.seat]
        room = sum(game.pack.buildings[id].most_cubes for id in player.buildings) - player.cubes
        if stored := min(room, self.gain.cubes):
            player.cubes += stored
            game.emit("cube_stored", "H-39", seat=self.seat, n=player.cubes, cause=self.cause)
