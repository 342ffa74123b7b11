"""The team's hearts, crystals and spells (K-40 to K-44, K-54, K-69)."""

from tablee.games.kingdom_rush.companion.notebook import TIME_MAGES, Chronicle
from tablee.games.kingdom_rush.companion.printed import has_portal_cards
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.rules.kingdom import HEARTS_FOR_LARGE, hearts_taken
from tablee.kit.companion import Block, Button, Field, Item, Talk, Text, text

HEARTS, CRYSTALS, SPELL = icon("sign", "hearts"), icon("sign", "crystals"), icon("sign", "spell")
LEVELS_SOLD = (1, 2)


def lose_hearts(game: Chronicle, count: int, rule: str) -> None:
    game.battle.hearts = max(0, game.battle.hearts - count)
    game.emit("keep.hearts_lost", rule, n=count, left=game.battle.hearts)


def pay_toll(game: Chronicle, talk: Talk, ask: Text) -> None:
    ordinary = talk.number(ask, rule="K-40")
    large = talk.number(text("keep.ask.large", n=HEARTS_FOR_LARGE), rule="K-60")
    lose_hearts(game, hearts_taken(ordinary, large), "K-60" if large else "K-40")


def escape(game: Chronicle, talk: Talk) -> None:
    pay_toll(game, talk, text("keep.ask.escape"))


def spend(game: Chronicle, talk: Talk, price: int, rule: str) -> None:
    battle = game.battle
    if price > battle.crystals:
        talk.doubt(text("keep.doubt.price", n=price, left=battle.crystals), rule)
    battle.crystals = max(0, battle.crystals - price)
    game.emit("keep.spent", rule, n=price, left=battle.crystals)


def buy(game: Chronicle, talk: Talk, level: int) -> None:
    """Only the first level's price is published."""
    prices = {card.price for card in game.pack.towers.values() if card.level == level and card.price}
    if level == 1 and len(prices) == 1:
        (price,) = prices
    else:
        price = talk.printed(text("keep.printed.price", level=level), 1, 8, "K-41")
    spend(game, talk, price, "K-41")


def cast(game: Chronicle, talk: Talk) -> None:
    if game.battle.spells_left <= 0:
        talk.doubt(text("keep.doubt.spells"), "K-54")
    game.battle.spells_left = max(0, game.battle.spells_left - 1)
    game.emit("keep.cast", "K-54", left=game.battle.spells_left)


def give_tower(game: Chronicle, talk: Talk) -> None:
    game.emit("keep.tower_given", "K-69", seat=talk.seat(text("keep.ask.white_site"), rule="K-69"))


def spell_buttons(game: Chronicle) -> list[Button]:
    cast_one = Button(text("keep.cast_spell"), cast, icon=SPELL)
    return [cast_one] if game.setup.spell_tier else []


def buy_buttons() -> list[Button]:
    return [Button(text("keep.buy", level=level), buy, (level,)) for level in LEVELS_SOLD]


def kingdom_block(game: Chronicle) -> Block:
    battle = game.battle
    items: list[Item] = [
        Field(text("keep.hearts"), battle, "hearts", rule="K-43", icon=HEARTS),
        Field(text("keep.crystals"), battle, "crystals", rule="K-41", icon=CRYSTALS),
    ]
    if game.setup.spell_tier:
        items.append(Field(text("keep.spells"), battle, "spells_left", rule="K-54", icon=SPELL))
    if battle.chapter == TIME_MAGES:
        items.append(
            Field(
                text("keep.pearl"), battle, "has_pearl", rule="K-58", icon=icon("spell", "pearl", game.pack)
            )
        )
    if has_portal_cards(game):
        items.append(
            Field(text("keep.portals"), battle, "portals_left", rule="K-43", icon=icon("back", "portal"))
        )
    return Block(text("keep.kingdom"), items, icon=icon("sign", "exit"))
