"""Buying, selling and training (E-32 to E-37)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.asked import Asked, on
from tablee.games.euthia.display.belongings.ids import (
    SHOP,
    berth_id,
    card_id,
    inventory_id,
    owned_ids,
    sale_id,
    ware_id,
)
from tablee.games.euthia.display.belongings.shop import is_weaker
from tablee.games.euthia.display.wording import cost_text, effects_text, price_tag
from tablee.games.euthia.rules.trade import Trade, sale_price
from tablee.games.euthia.rules.training import (
    UNVEILING,
    WEAPONS,
    replaced_by,
    tier_reached,
    training_choices,
    tuition,
    unlocking_price,
)
from tablee.kit import piles
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, card_ids

VERBS = ("buy", "learn", "sell", "cut", "forget", "unlock", "renew", "unveil", "rest")


def gestures(asked: Asked, choice: Pick) -> list[Action]:
    game, words, seat, hero, key = asked.game, asked.words, asked.seat, asked.hero, choice.name
    pack, trade = game.pack, asked.step
    assert isinstance(trade, Trade)
    match choice.verb:
        case "buy":
            shown = card_ids(SHOP, piles.faces(game.decks[trade.offer].shown))
            copies = [id for face, id in shown if face == key] or [ware_id(key)]
            return on(asked.button(choice, n=pack.items[key].price), copies, inventory_id(seat))
        case "sell" | "cut":
            item = pack.items[key]
            payment = f"gem {item.gem}" if choice.verb == "cut" else f"gold {sale_price(pack, key)}"
            gains = effects_text(pack, words, payment + f", rep {item.reputation}" * bool(item.reputation))
            action = asked.button(choice, gains=gains)
            if item.kind != "resource":
                return on(action, owned_ids(seat, hero, key), SHOP, idle=True)
            return [*on(action, [sale_id(key)]), *on(action, owned_ids(seat, hero, key), SHOP)]
        case "unveil":
            return [*training(asked, choice), *_unveil_and_learn(asked, choice)]
        case "renew":
            return [asked.button(choice, key="renew.paid" if trade.renewals else "renew")]
    return training(asked, choice)


def _unveil_and_learn(asked: Asked, unveil: Pick) -> Iterator[Action]:
    """A veiled tile is bought in one gesture."""
    pack, hero = asked.game.pack, asked.hero
    after = replace(hero, gold=hero.gold - UNVEILING, unveiled=tier_reached(pack, hero))
    for choice in training_choices(pack, after):
        if choice.verb == "learn" and pack.items[choice.name].tier > hero.unveiled:
            price = price_tag(asked.words, UNVEILING + tuition(pack, hero.board, choice.name))
            label = asked.words("do.unveil.learn", price=price)
            for action in training(asked, choice):
                yield replace(action, choices=(unveil.id, choice.id), label=label)


def training(asked: Asked, choice: Pick) -> list[Action]:
    pack, words, seat, hero, key = asked.game.pack, asked.words, asked.seat, asked.hero, choice.name
    match choice.verb:
        case "learn":
            manner = "exchange" if replaced_by(pack, hero.board, key) else "learn"
            action = asked.button(choice, key=manner, price=price_tag(words, tuition(pack, hero.board, key)))
            return on(action, [ware_id(key)], inventory_id(seat), idle=is_weaker(pack, hero.board, key))
        case "forget":
            item = pack.items[key]
            action = asked.button(choice)
            if item.kind in WEAPONS:
                action = asked.button(
                    choice,
                    key="sell",
                    gains=effects_text(pack, words, f"gold {pack.figures.resale(item.price)}"),
                )
            return on(action, [card_id(seat, "board", key)], idle=True)
        case "unlock":
            slot, payment = key.split(":")
            cost = f"{unlocking_price(pack, slot) if payment == 'gold' else 1} {payment}"
            return on(
                asked.button(choice, cost=cost_text(pack, words, cost)), [berth_id(seat, slot)], idle=True
            )
    return [asked.button(choice, tier=tier_reached(pack, hero), n=pack.figures.rest_price)]
