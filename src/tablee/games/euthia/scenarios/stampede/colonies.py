"""Protecting, feeding and saving a Colony (S-42 to S-46)."""

from collections.abc import Mapping

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.hexes import Hex, around
from tablee.games.euthia.pack import goods
from tablee.games.euthia.plots import Colony, Herd
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.belongings import lose
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.general.trampling import CARCASS
from tablee.games.euthia.rules.land import chapter_at
from tablee.games.euthia.state import World
from tablee.kit.picks import Pick, pick

DUMMY = -1


def tokens_to_save(players: int) -> int:
    return 3 * max(2, players)


def dummys_colony(revealed: Mapping[int, Colony]) -> int:
    """The lowest number that is unsaved, or 0 (S-46)."""
    return min((number for number, colony in revealed.items() if not colony.saved), default=0)


def colony_at(game: World, place: Hex) -> Colony:
    return game.story(Herd).colonies[chapter_at(game, place)]


def colonies_near(game: World, place: Hex) -> list[int]:
    """The unsaved ones."""
    colonies = game.story(Herd).colonies
    return sorted(n for n, colony in colonies.items() if not colony.saved and colony.hex in around(place))


def add_token(game: World, number: int, holder: int, rule: str) -> None:
    colony = game.story(Herd).colonies[number]
    colony.tokens[holder] += 1
    if holder == DUMMY:
        game.emit("colony_helped", rule, colony=number, hex=colony.hex, n=sum(colony.tokens))
    else:
        game.emit("colony_token", rule, seat=holder, colony=number, hex=colony.hex, n=sum(colony.tokens))
    if sum(colony.tokens) == tokens_to_save(len(game.heroes)):
        colony.saved = True
        game.emit("colony_saved", "S-45", colony=number, hex=colony.hex)


def add_dummy_tokens(game: World, count: int) -> None:
    for _ in range(count):
        if number := dummys_colony(game.story(Herd).colonies):
            add_token(game, number, DUMMY, "S-46")


def food_reward(game: World, number: int, key: str) -> str:
    """Empty if that Colony does not take it."""
    card, item = game.pack.colonies[number], goods(game.pack)[key]
    if key == CARCASS:
        return card.carcass
    return card.trophies.get(item.tier, "") if item.kind == "trophy" else ""


def feeding_choices(game: World, seat: int) -> list[Pick]:
    hero = game.heroes[seat]
    if game.land[hero.hex].site != "colony" or colony_at(game, hero.hex).saved:
        return []
    number = chapter_at(game, hero.hex)
    return [pick("feed", key) for key in dict.fromkeys(hero.sack) if food_reward(game, number, key)]


class Feed(Act):
    verb = "feed"
    keeps_jump = True

    def start(self, game: World) -> Flow:
        hero = game.heroes[self.seat]
        number = chapter_at(game, hero.hex)
        lose(game, hero, self.name)
        game.emit("paid", "S-43", seat=self.seat, things=(self.name,))
        add_token(game, number, self.seat, "S-43")
        return self.do(Gain(self.seat, food_reward(game, number, self.name), "S-43"))


class Protect(Step):
    seat: int
    hex: Hex

    def start(self, game: World) -> Flow:
        if not colonies_near(game, self.hex):
            return None
        return self.ask("colony", self.seat, self.colonies, then=self.protect, public=True)

    def colonies(self, game: World, seat: int) -> list[Pick]:
        return [pick("to", game.story(Herd).colonies[number].hex) for number in colonies_near(game, self.hex)]

    def protect(self, game: World, choice: Pick) -> None:
        add_token(game, chapter_at(game, choice.name), self.seat, "S-42")
