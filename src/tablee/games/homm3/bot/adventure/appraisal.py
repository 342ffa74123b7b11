"""What rewards, cards and buildings are worth to a seat, in the measure of its prospects."""

from functools import cached_property
from statistics import fmean

from tablee.games.homm3.bot.adventure.prospects import Estate, Prospects
from tablee.games.homm3.bot.worth import card_worths
from tablee.games.homm3.pack import Gain, Offer, Resources, Reward, Row
from tablee.games.homm3.rules.adventure.cards import replayable, row_for
from tablee.games.homm3.rules.adventure.hero_deck import artifacts_of
from tablee.games.homm3.rules.adventure.income import can_raise
from tablee.games.homm3.rules.adventure.loot import die_faces
from tablee.games.homm3.rules.adventure.odds import parties, win_chance
from tablee.games.homm3.rules.adventure.realm import realm_of
from tablee.games.homm3.rules.adventure.recruiting import few_units, reinforcing_price
from tablee.games.homm3.rules.adventure.turn import resources_of
from tablee.games.homm3.rules.heroes import is_foreign
from tablee.games.homm3.rules.morale import has_morale
from tablee.games.homm3.rules.resources import NOTHING, RESOURCES, added, covers, less
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.piles import faces

EXPERIENCE = 0.9
MORALE = 0.5
STUN = 0.3
SEARCHES = {"": 0.0, "ability": 0.6, "artifact": 1.0, "spell": 0.6}
# Gains that are worth about the same in any position.
FLAT = {
    "movement": 0.3,
    "cubes": 0.4,
    "statistic": 0.5,
    "remove_card": 0.3,
    "scroll": 0.5,
    "hire_neutral": 0.1,
}


class Appraisal:
    def __init__(self, game: Heroes, seat: int) -> None:
        self.game, self.seat = game, seat
        self.prospects = Prospects(game, seat)
        self.now = self.prospects.now

    def exchange(self, pay: Resources = NOTHING, get: Resources = NOTHING) -> float:
        return self.prospects.gain(self._after(pay, get))

    def raised(self, resource: str, bonus: int = 0) -> float:
        """Of a step on a track, with so much of its resource at once."""
        track, estate = (
            self.game.pack.economy.income[resource],
            self._after(get=Resources(**{resource: bonus})),
        )
        step = track[1] - track[0] if can_raise(self.game, self.seat, resource) else 0
        return self.prospects.gain(
            estate._replace(income=added(estate.income, Resources(**{resource: step})))
        )

    def unit(self, card: str, side: str, price: Resources) -> float:
        """Of buying it, or of buying its Pack side. What the stock lacks comes from discounts."""
        units = [each for each in self.now.units if side != "pack" or each[0] != card]
        return self.prospects.gain(self._after(price)._replace(units=(*units, (card, side))))

    def reinforcing(self, unit: Unit, *, is_free: bool = False, halved: bool = False) -> float:
        return self.unit(
            unit.card, "pack", NOTHING if is_free else reinforcing_price(self.game, unit, halved=halved)
        )

    def building(self, id: str) -> float:
        printed, prospects = self.game.pack.buildings[id], self.prospects
        estate = self._after(printed.cost)._replace(
            buildings=(*self.now.buildings, id), builds=self.now.builds - 1
        )
        times = {
            "built": 1,
            "final_battle": 1,
            "turn_start": min(2, prospects.rounds),
            "astrologer_round": prospects.rounds - prospects.incomes,
            # A City Hall's gold is in the prospects.
            "resource_round": prospects.incomes * (printed.kind != "city_hall"),
        }
        effects = sum(times.get(when, 0) * self.reward(reward) for when, reward in printed.effects.items())
        return prospects.gain(estate) + effects

    def reward(self, reward: Reward) -> float:
        offers = [self.offer(o) for o in reward.one_of if covers(self.now.stock, o.pay or NOTHING)]
        may_decline = all(offer.pay for offer in reward.one_of)
        return sum(map(self.gain, reward.gains)) + max(offers + [0.0] * may_decline)

    def offer(self, offer: Offer) -> float:
        return self.exchange(offer.pay or NOTHING) + sum(map(self.gain, offer.gains))

    def gain(self, gain: Gain) -> float:
        game, seat = self.game, self.seat
        if count := gain.resource_dice or gain.treasure_dice:
            die = die_faces(game.pack, "resource" if gain.resource_dice else "treasure")
            return _best_of(sorted(map(self.gain, die)), count - gain.keep + 1) * gain.keep
        worth = self.exchange(get=gain) + SEARCHES[gain.search]
        worth += sum(each * getattr(gain, word) for word, each in FLAT.items())
        worth += EXPERIENCE * min(
            gain.experience, game.pack.levels.experience[-1] - realm_of(game, seat).experience
        )
        worth += MORALE * (gain.positive_morale - gain.negative_morale) * has_morale(game, seat)
        worth += 0.5 * bool(gain.enemy_discards or gain.redraw or gain.search_deck or gain.fetch)
        if gain.raise_income:
            worth += max(map(self.raised, RESOURCES))
        if gain.trade:
            worth += 2 * self._best_trade
        if gain.sell_artifact:
            least = min(map(self.hero_card, artifacts_of(game, seat)), default=SEARCHES["artifact"])
            worth += self.exchange(get=Resources(gold=gain.sell_artifact)) - least
        for unit in few_units(game, seat, gain.free_reinforce or gain.half_reinforce):
            worth = max(worth, self.reinforcing(unit, is_free=bool(gain.free_reinforce), halved=True))
        return worth

    def hero_card(self, id: str) -> float:
        card = self.game.pack.cards[id]
        if is_foreign(self.game, self.seat, id):
            return 0.0
        if card.adventure != "set_aside":
            return 1.3 * card_worths(self.game.pack)[id]
        usable = [effect for effect in card.options if not effect.discard_cost]
        gains = (added(resources_of(effect), Resources(gold=effect.discount)) for effect in usable)
        return max([1.0 if card.faction else 0.2, *(self.exchange(get=gain) for gain in gains)])

    def adventure(self, id: str) -> float:
        """Of playing the card now."""
        game, card = self.game, self.game.pack.adventures[id]
        worth = self.reward(card.reward) if card.reward else 0.0
        if card.levels:
            return worth + max(map(self.level, card.levels))
        if card.replays:
            return max(map(self.adventure, replayable(game, id)), default=0.0)
        numbers = {
            "": (),
            "die": game.pack.dice.attack,
            "level": (game.players[self.seat].level,),
            "count": (faces(realm_of(game, self.seat).played).count(id) + 1,),
        }[card.by]
        return fmean(self.reward(row_for(card.rows, n)) for n in numbers) if numbers else worth

    def level(self, level: Row) -> float:
        chance = self.best_chance(level.least)
        return chance * self.reward(level) - (1 - chance) * STUN

    def best_chance(self, power: int) -> float:
        return max(win_chance(self.game, self.seat, party, power) for party in parties(self.game, self.seat))

    @cached_property
    def _best_trade(self) -> float:
        open_trades = [trade for trade in self.game.pack.economy.trades if covers(self.now.stock, trade.pay)]
        return max([0.0, *(self.exchange(trade.pay, trade.get) for trade in open_trades)])

    def _after(self, pay: Resources = NOTHING, get: Resources = NOTHING) -> Estate:
        return self.now._replace(stock=added(less(self.now.stock, pay), get))


def _best_of(worths: list[float], dice: int) -> float:
    """The mean of the best of so many dice, whose faces have these worths in rising order."""
    n = len(worths)
    return sum(worth * (((k + 1) / n) ** dice - (k / n) ** dice) for k, worth in enumerate(worths))
