"""The Trade action (E-31 to E-37)."""

from collections.abc import Iterable

from tablee.engine.steps import Flow, Step
from tablee.games.euthia.pack import Pack, goods
from tablee.games.euthia.pack.base import POSTS
from tablee.games.euthia.rules.actions import has_action, spend_action
from tablee.games.euthia.rules.acts import DONE, Act, act_of
from tablee.games.euthia.rules.belongings import can_lose, lose, receive
from tablee.games.euthia.rules.decks import on_display, refill, sweep, take_shown
from tablee.games.euthia.rules.gains import Gain
from tablee.games.euthia.rules.health import heal, missing_health
from tablee.games.euthia.rules.land import is_open
from tablee.games.euthia.rules.refits import MOST_REFITS, REFITS, refit_choices, tidying, unset_choices
from tablee.games.euthia.rules.training import training_choices
from tablee.games.euthia.state import Ground, Hero, World
from tablee.kit.picks import Pick, pick

TRADE = pick("trade")
RENEW = pick("renew")
REST = pick("rest")
_UNSELLABLE = ("trophy", "carcass", "artefact")


def offer_at(ground: Ground) -> str:
    """The deck on sale there, if any. The Rotunda sells the merchants' (E-13)."""
    if ground.site == "rotunda":
        return "merchants"
    return ground.site if ground.site in POSTS and is_open(ground) else ""


def may_trade(game: World, seat: int, ground: Ground) -> bool:
    return bool(offer_at(ground)) and has_action(game, seat, "trade")


def sale_price(pack: Pack, key: str) -> int:
    item = pack.items[key]
    return item.price if item.kind == "resource" else pack.figures.resale(item.price)


def sale_choices(pack: Pack, hero: Hero) -> list[Pick]:
    items = goods(pack)
    owned = dict.fromkeys((*hero.sack, *hero.pouch, *hero.board.worn))
    return [
        *(
            pick("sell", key)
            for key in owned
            if items[key].kind not in _UNSELLABLE and can_lose(pack, hero, key)
        ),
        *(pick("cut", key) for key in owned if items[key].kind == "resource"),
    ]


def affordable(pack: Pack, hero: Hero, keys: Iterable[str]) -> list[Pick]:
    return [
        pick("buy", key)
        for key in keys
        if pack.items[key].price <= hero.gold and (key != "gaar" or hero.gaar < pack.figures.most_gaar)
    ]


class VisitPost(Act):
    verb = "trade"

    def start(self, game: World) -> Flow:
        place = game.heroes[self.seat].hex
        ground = game.land[place]
        spend_action(game, self.seat, "trade")
        game.emit("trade_began", "E-32", seat=self.seat, hex=place, site=ground.site)
        income = f"gold {game.pack.figures.trade_income}"
        dues = [Gain(token.seat, income, "E-34") for token in ground.tokens if token.kind == "trade"]
        return self.do(*dues, Trade(self.seat, offer_at(ground)))


def renewal_price(renewals: int) -> int:
    """After so many in this Trade action."""
    return min(1, renewals)


class Trade(Step):
    seat: int
    offer: str
    renewals: int = 0
    refits: int = 0

    def start(self, game: World) -> Flow:
        if steps := tidying(game):
            return self.do(*steps, then=self.start)
        return self.ask("trade", self.seat, self.choices, then=self.deal)

    def choices(self, game: World, seat: int) -> list[Pick]:
        pack, hero = game.pack, game.heroes[seat]
        return [
            DONE,
            *affordable(pack, hero, on_display(game, self.offer)),
            *[RENEW] * (hero.gold >= renewal_price(self.renewals)),
            *affordable(pack, hero, pack.figures.stock[self.offer]),
            *training_choices(pack, hero),
            *sale_choices(pack, hero),
            *[REST] * (hero.gold >= pack.figures.rest_price and missing_health(game, seat) > 0),
            *refit_choices(pack, hero, self.refits),
            *(unset_choices(pack, hero) if self.refits < MOST_REFITS else ()),
        ]

    def deal(self, game: World, choice: Pick) -> Flow:
        if choice is DONE:
            return None
        if choice is RENEW:
            self.renew(game)
            return self.start(game)
        self.refits += choice.verb in REFITS
        return self.do(act_of(self.seat, choice), then=self.start)

    def renew(self, game: World) -> None:
        price = renewal_price(self.renewals)
        game.heroes[self.seat].gold -= price
        self.renewals += 1
        sweep(game, self.offer)
        refill(game, self.offer)
        game.emit("renewed", "E-33", seat=self.seat, offer=self.offer, price=price)


class Buy(Act):
    verb = "buy"

    def start(self, game: World) -> None:
        hero, item = game.heroes[self.seat], game.pack.items[self.name]
        hero.gold -= item.price
        if item.deck:
            take_shown(game, item.deck, self.name)
            refill(game, item.deck)
        receive(game, hero, self.name)
        site = game.land[hero.hex].site
        game.rules.on_deeds(game, [f"bought:{name}:{site}" for name in dict.fromkeys((self.name, item.kind))])
        game.emit("bought", "E-32", seat=self.seat, item=self.name, price=item.price)


class Sell(Act):
    verb = "sell"

    def start(self, game: World) -> Flow:
        item = game.pack.items[self.name]
        lose(game, game.heroes[self.seat], self.name)
        game.emit("sold", "E-34", seat=self.seat, item=self.name)
        if item.kind == "resource":
            return self.do(Gain(self.seat, f"{self.payment(game)}, rep {item.reputation}", "E-29"))
        return self.do(Gain(self.seat, self.payment(game), "E-34"))

    def payment(self, game: World) -> str:
        return f"gold {sale_price(game.pack, self.name)}"


class Cut(Sell):
    """Sells a resource for its gem."""

    verb = "cut"

    def payment(self, game: World) -> str:
        return f"gem {game.pack.items[self.name].gem}"


class Rest(Act):
    verb = "rest"

    def start(self, game: World) -> None:
        price = game.pack.figures.rest_price
        game.heroes[self.seat].gold -= price
        game.emit("paid", "E-32", seat=self.seat, things=("gold",) * price)
        heal(game, self.seat, None, "E-32")
