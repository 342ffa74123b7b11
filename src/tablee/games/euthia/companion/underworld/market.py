"""The opening market: whose turn it is, and what a renewal costs (S-117, S-118)."""

from dataclasses import replace

from tablee.games.euthia.companion.heroes import hero_row
from tablee.games.euthia.companion.rounds import round_button
from tablee.games.euthia.companion.underworld.notebook import UnderworldLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.trade import renewal_price
from tablee.games.euthia.scenarios.underworld.market import buyers_after
from tablee.kit.companion import Badge, Block, Button, Field, Item, Remark, Row, Talk, text
from tablee.kit.companion.parts import Chore


def _buyers(game: UnderworldLedger) -> list[int]:
    """Those who have not passed, the next first."""
    clockwise = ((game.buyer + step) % game.players for step in game.seats)
    return [seat for seat in clockwise if not game.round and not game.hunters[seat].passed]


def buyer(game: UnderworldLedger) -> int | None:
    """None once the market is over."""
    return next(iter(_buyers(game)), None)


def buy(game: UnderworldLedger, talk: Talk, seat: int) -> None:
    game.emit("keep.market.bought", "S-117", seat=seat)
    _hand_on(game, seat, has_bought=True)


def pass_market(game: UnderworldLedger, talk: Talk, seat: int) -> None:
    game.emit("keep.market.passed", "S-117", seat=seat)
    _hand_on(game, seat, has_bought=False)


def _hand_on(game: UnderworldLedger, seat: int, has_bought: bool) -> None:
    buyers = buyers_after(_buyers(game), has_bought)
    game.hunters[seat].passed = seat not in buyers
    if buyers:
        game.buyer = buyers[0]
    else:
        game.emit("keep.market.closed", "S-243")


def renew(game: UnderworldLedger, talk: Talk, seat: int) -> None:
    price = _price(game, seat)
    game.hunters[seat].renewals += 1
    game.emit(
        "keep.market.renewed.paid" if price else "keep.market.renewed.free", "S-118", seat=seat, n=price
    )


def _price(game: UnderworldLedger, seat: int) -> int:
    return renewal_price(max(0, game.hunters[seat].renewals))


def buttons(seat: int) -> list[Button]:
    return [
        _button("buy", buy, seat, icon("do", "buy")),
        _button("renew", renew, seat, icon("do", "renew")),
        _button("pass", pass_market, seat, icon("do", "decline")),
    ]


def _button(name: str, chore: Chore, seat: int, picture: str) -> Button:
    label, short = text(f"keep.market.{name}", seat=seat), text(f"keep.market.{name}.short")
    return Button(label, chore, (seat,), icon=picture, short=short)


def alert(seat: int) -> Remark:
    return Remark(text("keep.market.turn", seat=seat), "S-117", icon=icon("site", "merchants"))


def block(game: UnderworldLedger) -> Block:
    names = {seat: text("companion.seat", seat=seat) for seat in game.seats}
    items: list[Item] = [_row(game, seat) for seat in game.seats]
    if not game.is_solo:
        items.append(Field(text("keep.market.buyer"), game, "buyer", options=names))
    items += [Remark(text("keep.market.rule"), "S-118"), round_button(game)]
    return Block(text("keep.market"), items, icon=icon("site", "merchants"))


def _row(game: UnderworldLedger, seat: int) -> Row:
    hunter, price = game.hunters[seat], _price(game, seat)
    fields = [
        Field(text("keep.market.has_passed"), hunter, "passed"),
        Field(text("keep.market.renewals"), hunter, "renewals", rule="S-118"),
    ]
    if hunter.passed:
        row = hero_row(game, seat, badges=[Badge(text("keep.market.has_passed"))], items=fields)
        return replace(row, state="done")
    badge = Badge(text("keep.market.price" if price else "keep.market.free", n=price))
    # A player may renew after buying, when the turn has been handed on.
    renewal = _button("renew", renew, seat, icon("do", "renew"))
    row = hero_row(game, seat, badges=[badge], buttons=[renewal], items=fields)
    return replace(row, state="now" if seat == buyer(game) else "")
