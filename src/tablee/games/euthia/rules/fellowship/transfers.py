"""Passing an item or gold to a team-mate, or asking one for it (E-90)."""

from tablee.engine.steps import Flow
from tablee.games.euthia.hexes import is_abroad
from tablee.games.euthia.rules.acts import AGREE, REFUSE, Act
from tablee.games.euthia.rules.belongings import part_with, receive
from tablee.games.euthia.rules.deeds import stones
from tablee.games.euthia.state import Hero, World
from tablee.kit.picks import Pick, pick

GOLD = "gold"


def barter_choices(game: World, seat: int) -> list[Pick]:
    hero = game.heroes[seat]
    if not game.team.transfers or is_abroad(hero.hex):
        return []
    return [
        pick("barter", str(mate))
        for mate in game.seats
        if mate != seat and (_has_goods(hero) or (_has_goods(game.heroes[mate]) and _may_ask(game, mate)))
    ]


def transfer_choices(game: World, seat: int, mate: int) -> list[Pick]:
    wishes = _goods(game, "ask", game.heroes[mate]) if _may_ask(game, mate) else []
    return _goods(game, "hand", game.heroes[seat]) + wishes


def _has_goods(hero: Hero) -> bool:
    return bool(hero.gold or hero.sack or hero.pouch)


def _owns(hero: Hero, key: str) -> bool:
    return key in (*hero.sack, *hero.board.worn, *stones(hero))


def _may_ask(game: World, mate: int) -> bool:
    """A refusal stands for the turn."""
    return f"refusal{mate}" not in game.turn.done


def _goods(game: World, verb: str, owner: Hero) -> list[Pick]:
    return [
        *(pick(verb, key) for key in dict.fromkeys(owner.sack + owner.pouch)),
        *(pick(verb, GOLD, n) for n in range(1, min(game.pack.figures.transfer_gold, owner.gold) + 1)),
    ]


class Transfer(Act):
    """Named for the team-mate's seat."""

    verb = "barter"

    thing: str = ""
    n: int = 1

    def start(self, game: World) -> Flow:
        return self.ask("transfer", self.seat, self.transfers, then=self.propose)

    def transfers(self, game: World, seat: int) -> list[Pick]:
        return transfer_choices(game, seat, int(self.name))

    def propose(self, game: World, choice: Pick) -> Flow:
        self.thing, self.n = choice.name, choice.number or 1
        if choice.verb == "ask":
            mate = int(self.name)
            game.emit("requested", "E-90", seat=self.seat, mate=mate, things=(self.thing,) * self.n)
            return self.ask("consent", mate, self.answers, then=self.answer)
        self.move(game, self.seat, int(self.name))
        return None

    def answers(self, game: World, seat: int) -> list[Pick]:
        return [AGREE, REFUSE]

    def answer(self, game: World, choice: Pick) -> None:
        if choice is AGREE:
            self.move(game, int(self.name), self.seat)
        else:
            game.turn.done.append(f"refusal{self.name}")
            game.emit("refused", "E-90", seat=int(self.name), mate=self.seat)

    def move(self, game: World, seat: int, mate: int) -> None:
        giver, taker = game.heroes[seat], game.heroes[mate]
        game.team.transfers -= 1
        game.emit("transferred", "E-90", seat=seat, mate=mate, things=(self.thing,) * self.n)
        if self.thing == GOLD:
            giver.gold -= self.n
            taker.gold += self.n
            return
        part_with(game, giver, self.thing)
        # Copies are exhausted by name, so it follows only the one copy that the two heroes have.
        is_only_copy = not (_owns(giver, self.thing) or _owns(taker, self.thing))
        if is_only_copy and self.thing in giver.exhausted and self.thing not in taker.exhausted:
            taker.exhausted.append(self.thing)
        receive(game, taker, self.thing)
