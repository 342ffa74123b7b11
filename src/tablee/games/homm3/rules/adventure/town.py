"""Building, and the Mage Guild's spell book (H-39, H-41)."""

from tablee.engine.steps import Flow, Step
from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.pack import Effect, Resources
from tablee.games.homm3.rules.adventure.aside import aside_options, use_aside
from tablee.games.homm3.rules.adventure.realm import built, realm_of
from tablee.games.homm3.rules.adventure.search import Search
from tablee.games.homm3.rules.factions import towns
from tablee.games.homm3.rules.resources import covers, pay
from tablee.games.homm3.rules.rewards import CollectReward
from tablee.games.homm3.state import Heroes

SPELL_SEARCH = 2


def constructions(game: Heroes, seat: int) -> list[Pick]:
    if not realm_of(game, seat).may_build:
        return []
    player, printed = game.players[seat], game.pack.buildings
    return [
        pick("build", id)
        for id in towns(game.pack)[player.faction]
        if id not in player.buildings
        and covers(player.stock, printed[id].cost)
        and printed[id].requires in ("", *player.buildings)
    ]


class Build(Step):
    seat: int
    building: str

    def start(self, game: Heroes) -> Flow:
        realm, printed = realm_of(game, self.seat), game.pack.buildings[self.building]
        realm.may_build = False
        if printed.kind == "mage_guild":
            realm.may_buy_spell = False
        game.players[self.seat].buildings += (self.building,)
        pay(game, self.seat, printed.cost, "built", "H-39", building=self.building)
        reward = printed.effects.get("built")
        return self.do(CollectReward(self.seat, reward, f"building.{self.building}")) if reward else None


def spell_price(game: Heroes, seat: int, wisdom: Effect | None = None) -> Resources:
    price = built(game, seat, "mage_guild")[0].spell_price
    return Resources(gold=max(0, price - wisdom.gold_off) if wisdom else price)


def spell_purchases(game: Heroes, seat: int) -> list[Pick]:
    """At the guild's price, or with each way to play a set-aside Wisdom."""
    if not (realm_of(game, seat).may_buy_spell and built(game, seat, "mage_guild")):
        return []
    ways: dict[Pick, Effect | None] = {pick("spell_book"): None}
    for card, option, effect in aside_options(game, seat, lambda effect: effect.special == "guild_discount"):
        ways[pick("spell_book", card, option)] = effect
    stock = game.players[seat].stock
    return [way for way, wisdom in ways.items() if covers(stock, spell_price(game, seat, wisdom))]


def buy_spell(game: Heroes, seat: int, choice: Pick) -> Step:
    wisdom = use_aside(game, seat, choice) if choice.name else None
    realm_of(game, seat).may_buy_spell = False
    pay(game, seat, spell_price(game, seat, wisdom), "spell_bought", "H-41")
    return Search(seat, "spell", wisdom.search if wisdom else SPELL_SEARCH)
