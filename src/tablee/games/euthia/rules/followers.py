"""Eltrea's familiars and Hoxir's servants (E-96 to E-99). What they do in a fight is in `uses`."""

from tablee.engine.steps import Flow
from tablee.games.euthia.hexes import Hex, is_abroad
from tablee.games.euthia.pack import goods
from tablee.games.euthia.rules.acts import Act
from tablee.games.euthia.rules.belongings import lose
from tablee.games.euthia.rules.land import distances, is_within
from tablee.games.euthia.rules.movement import Enter, may_enter
from tablee.games.euthia.rules.sites import may_discover, may_mine
from tablee.games.euthia.rules.uses import FAMILIAR
from tablee.games.euthia.state import Familiar, World
from tablee.kit.picks import Pick, pick

KINDS = ("badger", "owl", "stag")
ALIGNMENTS = ("light", "dark")

SUMMON, RECALL, SEND, FOLLOW = pick("summon"), pick("recall"), pick("send"), pick("follow")


def familiar_choices(game: World, seat: int) -> list[Pick]:
    hero = game.heroes[seat]
    familiar, choices = hero.familiar, [SUMMON]
    if familiar and not is_abroad(familiar.hex or hero.hex):
        choices.append(SEND)
    if familiar and familiar.hex:
        choices.append(RECALL)
    choices = [choice for choice in choices if choice.verb not in game.turn.done]
    if familiar and familiar.hex and FAMILIAR not in hero.exhausted:
        choices += _errands(game, seat, familiar.kind, familiar.hex)
    return choices


def _errands(game: World, seat: int, kind: str, place: Hex) -> list[Pick]:
    if kind == "badger":
        return [pick("mine", place)] * may_mine(game, seat, game.land[place])
    if kind == "owl":
        return [pick("discover", place)] * may_discover(game.land[place])
    is_near = is_within(game, game.heroes[seat].hex, place, game.pack.talents.stag_reach)
    return [FOLLOW] * (is_near and may_enter(game, seat, place))


def servant_choices(game: World, seat: int) -> list[Pick]:
    hero, items = game.heroes[seat], goods(game.pack)
    if len(hero.servants) >= game.pack.talents.most_servants:
        return []
    return [pick("raise", key) for key in dict.fromkeys(hero.sack) if items[key].kind == "trophy"]


def familiar_of(game: World, seat: int) -> Familiar:
    familiar = game.heroes[seat].familiar
    assert familiar is not None
    return familiar


def put_familiar(game: World, seat: int, place: Hex, rule: str) -> None:
    """On its mistress's hex, it is with her."""
    hero, familiar = game.heroes[seat], familiar_of(game, seat)
    game.emit(
        "familiar_moved", rule, seat=seat, kind=familiar.kind, origin=familiar.hex or hero.hex, hex=place
    )
    familiar.hex = "" if place == hero.hex else place


class Summon(Act):
    verb = "summon"

    def start(self, game: World) -> Flow:
        game.turn.done.append(self.verb)
        return self.ask("familiar", self.seat, self.familiars, then=self.summon)

    def familiars(self, game: World, seat: int) -> list[Pick]:
        return [pick("take", f"{kind}:{alignment}") for kind in KINDS for alignment in ALIGNMENTS]

    def summon(self, game: World, choice: Pick) -> None:
        kind, alignment = choice.name.split(":")
        game.heroes[self.seat].familiar = Familiar(kind, alignment)
        game.emit("summoned", "E-97", seat=self.seat, kind=kind, alignment=alignment)


class Recall(Act):
    verb = "recall"

    def start(self, game: World) -> None:
        game.turn.done.append(self.verb)
        put_familiar(game, self.seat, game.heroes[self.seat].hex, "E-97")


class Send(Act):
    verb = "send"

    def start(self, game: World) -> Flow:
        game.turn.done.append(self.verb)
        return self.ask("send", self.seat, self.hexes, then=self.go) if self.hexes(game, self.seat) else None

    def hexes(self, game: World, seat: int) -> list[Pick]:
        origin = familiar_of(game, seat).hex or game.heroes[seat].hex
        steps = game.pack.talents.familiar_steps
        near = distances(game, origin, steps)
        closed = {place for place in near if game.rules.is_closed(game, place)}
        _, *reached = distances(game, origin, steps, closed) if closed else near
        return [pick("to", place) for place in reached]

    def go(self, game: World, choice: Pick) -> None:
        put_familiar(game, self.seat, choice.name, "E-97")


class FollowStag(Act):
    verb = "follow"

    def start(self, game: World) -> Flow:
        game.heroes[self.seat].exhausted.append(FAMILIAR)
        return self.do(Enter(self.seat, familiar_of(game, self.seat).hex, "teleport"))


class RaiseServant(Act):
    verb = "raise"

    def start(self, game: World) -> None:
        hero, level = game.heroes[self.seat], game.pack.enemies[self.name].level
        lose(game, hero, self.name)
        hero.servants.append(level)
        game.emit("servant_raised", "E-99", seat=self.seat, item=self.name, level=level)
