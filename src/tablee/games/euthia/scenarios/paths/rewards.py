"""The rewards of Journey cards (S-180)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack import tagged
from tablee.games.euthia.pack.paths import Reward
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.acts import DONE, act_of
from tablee.games.euthia.rules.belongings import receive
from tablee.games.euthia.rules.decks import on_display, put_back, refill, take_shown, take_top
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.outfit import hero_slots
from tablee.games.euthia.rules.training import tier_reached, training_choices
from tablee.games.euthia.scenarios.paths.journey import SEAT
from tablee.games.euthia.state import World
from tablee.kit import piles
from tablee.kit.picks import Pick, pick

COURSES = ("unlock", "unveil", "learn")


def reward_step(reward: Reward) -> Step:
    match reward.kind:
        case "tiles":
            return ChooseTile(reward.n)
        case "training":
            return Training()
        case "armour":
            return KeepArmour()
    return TakeWares(reward.kind, reward.n)


def _take(game: World, key: str) -> None:
    receive(game, game.heroes[SEAT], key)
    game.emit("received", "S-180", seat=SEAT, item=key)


class ChooseTile(Step):
    count: int
    drawn: list[str] = []

    def start(self, game: World) -> Flow:
        self.drawn = [key for _ in range(self.count) if (key := take_top(game, "journey"))]
        return self.ask("journey_tile", SEAT, self.tiles, then=self.keep, public=True) if self.drawn else None

    def tiles(self, game: World, seat: int) -> list[Pick]:
        return [pick("take", key) for key in dict.fromkeys(self.drawn)]

    def keep(self, game: World, choice: Pick) -> Flow:
        for key in self.drawn:
            put_back(game, "journey", key)
        return self.do(Gain(SEAT, game.pack.prizes[choice.name].effects, "S-180"))


class TakeWares(Step):
    """The offer is refilled only once the hero has chosen."""

    offer: str
    credit: int

    def start(self, game: World) -> Flow:
        return self.ask("wares", SEAT, self.wares, then=self.take, public=True)

    def wares(self, game: World, seat: int) -> list[Pick]:
        shown = on_display(game, self.offer)
        return [*(pick("take", key) for key in shown if game.pack.items[key].price <= self.credit), DONE]

    def take(self, game: World, choice: Pick) -> Flow:
        if choice is DONE:
            refill(game, self.offer)
            return None
        self.credit -= game.pack.items[choice.name].price
        take_shown(game, self.offer, choice.name)
        _take(game, choice.name)
        return self.start(game)


class KeepArmour(Step):
    def start(self, game: World) -> Flow:
        return (
            self.ask("keep", SEAT, self.pieces, then=self.keep, public=True)
            if self.pieces(game, SEAT)
            else None
        )

    def pieces(self, game: World, seat: int) -> list[Pick]:
        """Only those that still lie in their discards: a pile may have been rebuilt since."""
        items, armour = game.pack.items, tagged(game.pack).get("armour", ())
        return [
            pick("take", key)
            for key in dict.fromkeys(game.story(Journey).handed)
            if key in armour
            and (not items[key].deck or piles.holds(game.decks[items[key].deck].discards, key))
        ]

    def keep(self, game: World, choice: Pick) -> None:
        if name := game.pack.items[choice.name].deck:
            piles.move(game.decks[name].discards, choice.name, game.decks[name].out)
        _take(game, choice.name)


class Training(Step):
    """One of three: unlock slots or learn abilities at their cost, or unveil for free."""

    course: str = ""

    def start(self, game: World) -> Flow:
        if self.courses(game, SEAT) == [DONE]:
            game.emit("training_lapsed", "S-180", seat=SEAT)
            return None
        return self.ask("training", SEAT, self.courses, then=self.begin)

    def courses(self, game: World, seat: int) -> list[Pick]:
        hero = game.heroes[seat]
        possible = {course: bool(lessons(game, course)) for course in COURSES}
        possible["unveil"] = tier_reached(game.pack, hero) > hero.unveiled
        return [*(pick("train", course) for course in COURSES if possible[course]), DONE]

    def begin(self, game: World, choice: Pick) -> Flow:
        hero, self.course = game.heroes[SEAT], choice.name
        if self.course == "unveil":
            hero.unveiled = tier_reached(game.pack, hero)
            game.emit("unveiled_freely", "S-180", seat=SEAT, tier=hero.unveiled)
        return self.go_on(game) if self.course in ("unlock", "learn") else None

    def go_on(self, game: World) -> Flow:
        return self.ask("lesson", SEAT, self.choices, then=self.take, public=True)

    def choices(self, game: World, seat: int) -> list[Pick]:
        return [*lessons(game, self.course), DONE]

    def take(self, game: World, choice: Pick) -> Flow:
        return None if choice is DONE else self.do(act_of(SEAT, choice), then=self.go_on)


def lessons(game: World, course: str) -> list[Pick]:
    """No weapon is bought, and an ability is removed only to make room."""
    pack, hero = game.pack, game.heroes[SEAT]
    choices = training_choices(pack, hero)
    if course == "unlock":
        return [choice for choice in choices if choice.verb == "unlock"]
    verb = "learn" if len(hero.board.tiles) < hero_slots(pack, hero) else "forget"
    return [choice for choice in choices if choice.verb == verb and pack.items[choice.name].kind == "ability"]
