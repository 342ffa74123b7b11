"""Paying in gold, Gaar, cards and items (E-3, E-50)."""

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack import Pack, tagged
from tablee.games.euthia.rules.belongings import health_with, lacking, lose, unset
from tablee.games.euthia.rules.hands import card_choices, cards_held, discard_card
from tablee.games.euthia.state import Hero, World
from tablee.games.euthia.vocabulary import CARD_KINDS, Due, ways
from tablee.kit.picks import Pick, pick


def means(pack: Pack, hero: Hero) -> list[str]:
    """The items that could all be paid, without leaving their owner less than 1 health (E-45)."""
    found, board = [*hero.sack, *hero.pouch], hero.board
    for host, stone in hero.board.sockets:
        if health_with(pack, hero, unset(board, host)) > 0:
            board = unset(board, host)
            found.append(stone)
    for key in hero.board.worn:
        if health_with(pack, hero, lacking(board, key)) > 0:
            board = lacking(board, key)
            found.append(key)
    return found


def shortfall(pack: Pack, hero: Hero, way: tuple[Due, ...]) -> list[Due]:
    """What the hero still lacks to pay in this way."""
    lacks, items = [], None
    for n, tag in way:
        if tag in CARD_KINDS:
            held = cards_held(hero, tag)
        elif tag in ("gold", "gaar"):
            held = getattr(hero, tag)
        else:
            items = means(pack, hero) if items is None else items
            fitting = [key for key in items if key in tagged(pack)[tag]][:n]
            for key in fitting:
                items.remove(key)
            held = len(fitting)
        if held < n:
            lacks.append(Due(n - held, tag))
    return lacks


def can_pay(pack: Pack, hero: Hero, cost: str) -> bool:
    return any(not shortfall(pack, hero, way) for way in ways(cost))


class Pay(Step):
    """A cost that the hero can pay. They choose how, and with what."""

    seat: int
    cost: str
    rule: str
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
        self.dues = [tag for n, tag in ways(self.cost)[choice.number or 0] for _ in range(n)]
        return self.go_on(game)

    def go_on(self, game: World) -> Flow:
        hero = game.heroes[self.seat]
        while self.dues and self.dues[0] in ("gold", "gaar"):
            setattr(hero, self.dues[0], getattr(hero, self.dues[0]) - 1)
            self.paid.append(self.dues.pop(0))
        if not self.dues:
            game.emit("paid", self.rule, seat=self.seat, things=tuple(self.paid))
            return None
        tag = self.dues[0]
        is_secret = tag in CARD_KINDS and not game.is_solo
        if is_secret and cards_held(hero, tag) == self.dues.count(tag):
            return self.hand_over(game, self.things(game, self.seat)[0])
        return self.ask("pay", self.seat, self.things, then=self.hand_over, public=not is_secret)

    def things(self, game: World, seat: int) -> list[Pick]:
        tag = self.dues[0]
        if tag in CARD_KINDS:
            return card_choices(game, seat, tag)
        fitting = [key for key in means(game.pack, game.heroes[seat]) if key in tagged(game.pack)[tag]]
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
