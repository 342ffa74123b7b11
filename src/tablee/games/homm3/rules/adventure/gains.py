"""The gains that only an Adventure's rounds can give, word by word (H-69)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.pack import Gain, Reward
from tablee.games.homm3.rules.adventure.calendar import drafter
from tablee.games.homm3.rules.adventure.experience import GainExperience
from tablee.games.homm3.rules.adventure.hero_deck import (
    GainStatistic,
    RemoveCard,
    SellArtifact,
    artifacts_of,
    fetch,
)
from tablee.games.homm3.rules.adventure.income import RaiseIncome
from tablee.games.homm3.rules.adventure.loot import RollLoot
from tablee.games.homm3.rules.adventure.morale import GainMoraleInTown
from tablee.games.homm3.rules.adventure.portal import HireNeutral
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of
from tablee.games.homm3.rules.adventure.recruiting import ReinforceOne, few_units
from tablee.games.homm3.rules.adventure.search import Search
from tablee.games.homm3.rules.adventure.trade import Barter
from tablee.games.homm3.rules.morale import GainNegativeMorale
from tablee.games.homm3.rules.rewards import CollectReward, ReceiveGain
from tablee.games.homm3.state import Heroes, LootKind


def receive_in_town(game: Heroes, seat: int, gain: Gain, cause: str) -> list[Step]:
    if gain.movement:
        realm_of(game, seat).movement += gain.movement
        game.emit("movement_gained", "H-61", seat=seat, n=gain.movement, cause=cause)
    if gain.cubes:
        _store_cubes(game, seat, gain.cubes, cause)
    if gain.fetch:
        fetch(game, seat, gain.fetch, cause)
    times: tuple[tuple[int, Step], ...] = (
        (gain.resource_dice + gain.treasure_dice > 0, RollForGains(seat, gain, cause)),
        (gain.experience > 0, GainExperience(seat, gain.experience)),
        (gain.positive_morale, GainMoraleInTown(seat)),
        (gain.negative_morale, GainNegativeMorale(seat)),
        (gain.raise_income, RaiseIncome(seat)),
        (gain.statistic, GainStatistic(seat)),
        (gain.remove_card, RemoveCard(seat)),
        (gain.trade, Barter(seat)),
        (gain.search != "", Search(seat, gain.search, gain.n, gain.may_discard, gain.scroll)),
        (gain.sell_artifact > 0, SellArtifact(seat, gain.sell_artifact, cause)),
        (gain.free_reinforce != (), ReinforceOne(seat, gain.free_reinforce, is_free=True)),
        (gain.half_reinforce != (), ReinforceOne(seat, gain.half_reinforce, is_free=False)),
        (gain.hire_neutral, HireNeutral(seat)),
    )
    return [step for count, step in times for _ in range(count)]


def is_wasted_in_town(game: Heroes, seat: int, gain: Gain) -> bool:
    return bool(
        (gain.sell_artifact and not artifacts_of(game, seat))
        or (gain.free_reinforce and not few_units(game, seat, gain.free_reinforce))
        or (gain.movement and not _drafts_this_round(game, seat))
    )


def card_reward(seat: int, reward: Reward, card: str) -> Step:
    """Of an Adventure card. A row's bound is no part of the step."""
    return CollectReward(seat, Reward(reward.gains, reward.one_of), f"adventure.{card}")


class RollForGains(Step):
    seat: int
    dice: Gain
    cause: str

    def start(self, game: Heroes) -> Flow:
        dice = self.dice
        kind: LootKind = "resource" if dice.resource_dice else "treasure"
        roll = RollLoot(self.seat, kind, dice.resource_dice or dice.treasure_dice, dice.keep)
        return self.do(roll, then=self.rolled)

    def rolled(self, game: Heroes, faces: tuple[Gain, ...]) -> Flow:
        return self.do(*(ReceiveGain(self.seat, face, self.cause) for face in faces))


def _drafts_this_round(game: Heroes, seat: int) -> bool:
    adventure = adventure_of(game)
    return adventure.round < adventure.last_round and drafter(adventure.round, game.first_player) == seat


def _store_cubes(game: Heroes, seat: int, count: int, cause: str) -> None:
    player = game.players[seat]
    room = sum(game.pack.buildings[id].most_cubes for id in player.buildings) - player.cubes
    if stored := min(room, count):
        player.cubes += stored
        game.emit("cube_stored", "H-39", seat=seat, n=player.cubes, cause=cause)
