"""What is done with the things in one's own inventory."""

from tablee.games.euthia.display.asked import Asked, on
from tablee.games.euthia.display.belongings.ids import berth_id, card_id, owned_ids, source_ids
from tablee.games.euthia.display.faces import use_text
from tablee.games.euthia.display.wording import cost_text, effects_text, item_name
from tablee.games.euthia.rules.land import chapter_at
from tablee.games.euthia.rules.outfit import outfit_of, tile_of_kind
from tablee.games.euthia.rules.uses import FAMILIAR, ready_uses
from tablee.games.euthia.scenarios.head_hunter.vial import RECHARGE_COST, UPGRADE_COST, VIAL
from tablee.games.euthia.scenarios.stampede.colonies import food_reward
from tablee.kit.picks import Pick
from tablee.kit.scene import Action

VERBS = (
    *("march", "use", "wear", "stow", "drop", "set", "unset", "give", "ready", "exhaust", "feed"),
    *("raise", "summon", "send", "recall", "recharge", "upgrade"),
)
_ONLY_USES = ("first_strike", "heal", "win")
"""These questions would otherwise have no button but the one that declines."""


def gestures(asked: Asked, choice: Pick) -> list[Action]:
    game, words, seat, hero, key = asked.game, asked.words, asked.seat, asked.hero, choice.name
    pack = game.pack
    match choice.verb:
        case "march":
            action = asked.button(choice, n=pack.figures.movement[key])
            return on(action, [card_id(seat, "coin", key)], idle=True)
        case "use":
            use = next(each for each in ready_uses(pack, hero) if each.key == key)
            effect = use_text(pack, words, use)
            action = asked.button(choice, key=f"use.{use.cost}", effect=effect)
            clicks = on(action, source_ids(seat, hero, key, outfit_of(pack, hero).working))
            if asked.question not in _ONLY_USES:
                return clicks
            name, label = item_name(pack, words, key, hero.name), "use.heal" * (asked.question == "heal")
            return [*clicks, asked.button(choice, key=label, name=name, effect=effect)]
        case "wear" | "stow" | "set" | "unset":
            return _refit(asked, choice)
        case "drop":
            return on(asked.button(choice), owned_ids(seat, hero, key), idle=asked.question != "overflow")
        case "give":
            action = asked.button(choice, name=item_name(pack, words, key, hero.name))
            return [action, *on(action, owned_ids(seat, hero, key))]
        case "raise":
            return on(asked.button(choice, level=pack.enemies[key].level), owned_ids(seat, hero, key))
        case "feed":
            reward = effects_text(pack, words, food_reward(game, chapter_at(game, hero.hex), key))
            name = item_name(pack, words, key)
            action = asked.button(choice, asked.ahead("feed", "S-43", reward=reward), name=name)
            return [action, *on(action, owned_ids(seat, hero, key))]
        case "ready" | "exhaust":
            # What is exhausted may since have been sold, so it needs a button.
            return [asked.button(choice, name=item_name(pack, words, key, hero.name))]
        case "summon":
            return on(asked.button(choice), [card_id(seat, "board", "familiars")], idle=bool(hero.familiar))
        case "send" | "recall":
            return on(asked.button(choice), [card_id(seat, "board", FAMILIAR)], idle=True)
    cost = cost_text(pack, words, RECHARGE_COST if choice.verb == "recharge" else UPGRADE_COST)
    return on(asked.button(choice, cost=cost), [card_id(seat, "board", VIAL)])


def _refit(asked: Asked, choice: Pick) -> list[Action]:
    pack, seat, hero, key = asked.game.pack, asked.seat, asked.hero, choice.name
    match choice.verb:
        case "wear":
            slot = pack.items[key].kind
            is_swap = bool(tile_of_kind(pack, hero.board.worn, slot)) and asked.question != "overflow"
            return on(asked.button(choice), owned_ids(seat, hero, key), berth_id(seat, slot), idle=is_swap)
        case "stow":
            has_room = len(hero.sack) < outfit_of(pack, hero).sacks
            sack = [berth_id(seat, f"sack{len(hero.sack)}")] * has_room
            return on(asked.button(choice), [card_id(seat, "board", key)], *sack, idle=True)
        case "set":
            stone, host = key.split(":")
            action = asked.button(choice, name=item_name(pack, asked.words, host, hero.name))
            return on(action, owned_ids(seat, hero, stone), card_id(seat, "board", host))
    return on(asked.button(choice), [card_id(seat, "socket", key)], idle=True)
