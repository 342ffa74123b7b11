"""Resolves the effects that cards give. Those of movement and of fights are added by their own modules."""

from collections.abc import Callable

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.rules.afflictions import Afflict
from tablee.games.euthia.rules.belongings import receive
from tablee.games.euthia.rules.boons import ChooseAction, ChooseStone, KeepOne, Ready, readiable
from tablee.games.euthia.rules.decks import flip, take_top
from tablee.games.euthia.rules.hands import deal
from tablee.games.euthia.rules.health import POTION, Death, heal, hurt
from tablee.games.euthia.state import Hero, World
from tablee.games.euthia.vocabulary import Effect, effects, written

Handler = Callable[[World, int, Effect], Step | None]
_HANDLERS: dict[str, Handler] = {}
_TOLD_BY_THEMSELVES = (
    "wound",
    "heal",
    "treasure",
    "ritual",
    "item",
    "resource",
    "teleport",
    "ready",
    "curse",
    "dent",
)


def effect(*verbs: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _HANDLERS.update(dict.fromkeys(verbs, handler))
        return handler

    return register


class Gain(Step):
    """Effects in their order. A hero whom one kills gets none of the rest (E-42). Gives whether they live."""

    seat: int
    effects: str
    rule: str
    cause: str = ""
    """Of its wounds."""
    death: Death = "outside"
    quietly: bool = False

    def start(self, game: World) -> Flow:
        told: list[Effect] = []
        steps: list[Step] = []
        for each in effects(self.effects):
            if each.verb == "heal":
                heal(game, self.seat, None if each.name == "full" else each.n, self.rule)
            elif each.verb == "wound" and game.fighting:
                game.fight.recoil += each.n
            elif each.verb == "wound":
                self.tell(game, told)
                if hurt(game, self.seat, each.n, self.cause, self.rule, self.death):
                    return self.do(*steps, then=self.fall)
            elif step := _HANDLERS[each.verb](game, self.seat, each):
                steps.append(step)
            if each.verb not in _TOLD_BY_THEMSELVES and each.name != "any" and each.n:
                told.append(each)
        self.tell(game, told)
        return self.do(*steps, then=self.end) if steps else True

    def tell(self, game: World, gains: list[Effect]) -> None:
        if gains and not self.quietly:
            game.emit("gained", self.rule, seat=self.seat, gains=written(gains))
        gains.clear()

    def fall(self, game: World) -> bool:
        return False

    def end(self, game: World) -> bool:
        return True


def add_token(game: World, hero: Hero, name: str, n: int = 1) -> None:
    total = hero.tokens.get(name, 0) + n
    hero.tokens[name] = min(total, 1) if name in game.rules.single_tokens else total


@effect("gold", "rep", "gaar", "move", "potion", "token")
def _count(game: World, seat: int, gain: Effect) -> None:
    hero = game.heroes[seat]
    match gain.verb:
        case "gold":
            hero.gold += gain.n
        case "rep":
            hero.reputation += gain.n
        case "gaar":
            hero.gaar = min(game.pack.figures.most_gaar, hero.gaar + gain.n)
        case "move":
            hero.move_tokens = min(game.pack.figures.most_move_tokens, hero.move_tokens + gain.n)
        case "potion":
            hero.sack += [POTION] * gain.n
        case _:
            add_token(game, hero, gain.name, gain.n)


@effect("silver", "goldcard")
def _cards(game: World, seat: int, gain: Effect) -> None:
    deal(game, seat, gain.verb, gain.n)


@effect("gem", "essence")
def _stone(game: World, seat: int, gain: Effect) -> Step | None:
    if gain.name == "any":
        return ChooseStone(seat, "common_gem" if gain.verb == "gem" else "plain_essence")
    receive(game, game.heroes[seat], gain.name if gain.verb == "gem" else f"{gain.name}_essence")
    return None


@effect("treasure", "ritual")
def _prize(game: World, seat: int, gain: Effect) -> Step | None:
    prize, rule = flip(game, f"{gain.verb}{gain.n}"), "E-30" if gain.verb == "treasure" else "E-92"
    if not prize:
        return None
    game.emit("prize_drawn", rule, seat=seat, kind=gain.verb, level=gain.n, prize=prize)
    return Gain(seat, game.pack.prizes[prize].effects, rule)


@effect("item", "resource")
def _tiles(game: World, seat: int, gain: Effect) -> Step | None:
    drawn = [key for _ in range(gain.n) if (key := take_top(game, gain.name))]
    return KeepOne(seat, gain.name, drawn) if drawn else None


@effect("action")
def _action(game: World, seat: int, gain: Effect) -> Step | None:
    if gain.name == "any":
        return ChooseAction(seat)
    game.turn.granted.append(gain.name)
    return None


@effect("ready")
def _ready(game: World, seat: int, gain: Effect) -> Step | None:
    return Ready(seat) if readiable(game, game.heroes[seat]) else None


@effect("curse", "dent")
def _afflict(game: World, seat: int, gain: Effect) -> Step:
    return Afflict(seat, gain.verb)
