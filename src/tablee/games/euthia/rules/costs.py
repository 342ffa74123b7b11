"""Paying in gold, Gaar, cards and items (E-3, E-50)."""

from collections.abc import Callable
from functools import cache

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack import Pack, tagged
from tablee.games.euthia.rules.belongings import can_lose, health_with, lacking, lose, unset
from tablee.games.euthia.rules.deeds import stones
from tablee.games.euthia.rules.hands import card_choices, cards_held, discard_card
from tablee.games.euthia.state import Hero, World
from tablee.games.euthia.vocabulary import CARD_KINDS, Due, ways
from tablee.kit.content import per_pack
from tablee.kit.picks import Pick, pick


def payable(pack: Pack, hero: Hero, tag: str) -> list[str]:
    """The items of this name, any one of which could be paid."""
    owned, fitting = (*hero.sack, *stones(hero), *hero.board.worn), tagged(pack)[tag]
    return [key for key in owned if key in fitting and can_lose(pack, hero, key)]


def means(pack: Pack, hero: Hero, way: tuple[Due, ...]) -> list[str]:
    """Items that could all go towards these dues, without leaving their owner less than 1 health (E-45)."""
    found, board = [*hero.sack, *hero.pouch], hero.board
    wanted = _wanted(pack)(way)
    if wanted.isdisjoint(board.worn) and not board.sockets:
        return found
    for host, key in (*board.sockets, *(("", key) for key in board.worn)):
        if key in wanted:
            lighter = unset(board, host) if host else lacking(board, key)
            if health_with(pack, hero, lighter) > 0:
                board = lighter
                found.append(key)
    return found


@per_pack
def _wanted(pack: Pack) -> Callable[[tuple[Due, ...]], frozenset[str]]:
    return cache(lambda way: frozenset(key for due in way for key in tagged(pack).get(due.tag, ())))


def shortfall(pack: Pack, hero: Hero, way: tuple[Due, ...]) -> list[Due]:
    """What the hero still lacks to pay in this way."""
    lacks, items = [], None
    for n, tag in way:
        if tag in CARD_KINDS:
            held = cards_held(hero, tag)
        elif tag in ("gold", "gaar"):
            held = getattr(hero, tag)
        else:
            items = means(pack, hero, way) if items is None else items
            fitting = [key for key in items if key in tagged(pack)[tag]][:n] if items else []
            for key in fitting:
                items.remove(key)
            held = len(fitting)
        if held < n:
            lacks.append(Due(n - held, tag))
    return lacks


def can_pay(pack: Pack, hero: Hero, cost: str) -> bool:
    return any(not shortfall(pack, hero, way) for way in ways(cost))


class Pay(Step):
    """A cost that the hero can pay. They choose how, and with what. Gives what they paid."""

    seat: int
    cost: str
    rule: str
    way: int = 0
    dues: list[str] = []
    """A tag for each thing still to pay."""
    paid: list[str] = []

    def start(self, game: World) -> Flow:
        return self.ask("way", self.seat, self.ways, then=self.settle, public=True)

    def ways(self, game: World, seat: int) -> list[Pick]:
        hero = game.heroes[seat]
        return [
            pick("way", number=n)
            for n, way in enumerate(ways(self.cost))
            if not shortfall(game.pack, hero, way)
        ]

    def settle(self, game: World, choice: Pick) -> Flow:
        self.way = choice.number or 0
        self.dues = [tag for n, tag in ways(self.cost)[self.way] for _ in range(n)]
        return self.go_on(game)

    def go_on(self, game: World) -> Flow:
        hero = game.heroes[self.seat]
        while self.dues and self.dues[0] in ("gold", "gaar"):
            setattr(hero, self.dues[0], getattr(hero, self.dues[0]) - 1)
            self.paid.append(self.dues.pop(0))
        if not self.dues:
            game.emit("paid", self.rule, seat=self.seat, things=tuple(self.paid))
            return self.paid
        tag = self.dues[0]
        is_secret = tag in CARD_KINDS and game.has_rivals
        if is_secret and cards_held(hero, tag) == self.dues.count(tag):
            return self.hand_over(game, self.things(game, self.seat)[0])
        return self.ask("pay", self.seat, self.things, then=self.hand_over, public=not is_secret)

    def things(self, game: World, seat: int) -> list[Pick]:
        tag = self.dues[0]
        if tag in CARD_KINDS:
            return card_choices(game, seat, tag)
        pack, hero = game.pack, game.heroes[seat]
        if len(self.dues) == 1:
            fitting = payable(pack, hero, tag)
        else:
            fitting = [
                key for key in means(pack, hero, ways(self.cost)[self.way]) if key in tagged(pack)[tag]
            ]
        all_go = len(fitting) == self.dues.count(tag)
        return [pick("give", key) for key in dict.fromkeys(fitting[:1] if all_go else fitting)]

    def hand_over(self, game: World, choice: Pick) -> Flow:
        if choice.verb == "card":
            discard_card(game, self.seat, choice.name)
        else:
            lose(game, game.heroes[self.seat], choice.name)
        self.dues.pop(0)
        self.paid.append(choice.name)
        return self.go_on(game)
