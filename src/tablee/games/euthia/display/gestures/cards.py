"""Dice, the hand and the personal quest."""

from tablee.games.euthia.display.asked import Asked, on
from tablee.games.euthia.display.ids import QUEST, die_id, hand_id
from tablee.games.euthia.display.wording import effects_text
from tablee.games.euthia.rules.rolls import gaar_bonus, has_dwurt
from tablee.kit.picks import Pick
from tablee.kit.scene import Action

VERBS = ("gaar", "card", "swap", "fire", "appease", "fulfil", "redraw")


def gestures(asked: Asked, choice: Pick) -> list[Action]:
    game, hero, figures = asked.game, asked.hero, asked.game.pack.figures
    match choice.verb:
        case "gaar":
            return _gaar(asked, choice)
        case "card":
            kind = game.pack.prizes[choice.name].deck
            manner = asked.question if asked.question in ("roll", "chaos") else "discard"
            action = asked.button(choice, key=f"card.{manner}", n=figures.card_bonus[kind], kind=kind)
            if not game.has_rivals:
                return [action]
            # Or else the only button in sight would be the one that takes the wounds.
            named = [asked.button(choice, key="card.named", card=choice.name)]
            return [*on(action, [hand_id(game, choice.name)]), *named * (asked.question == "counterattack")]
        case "swap":
            silver = dict.fromkeys(hand_id(game, card.face) for card in hero.hand if card.pool == "silver")
            return on(asked.button(choice, n=figures.swapped_cards), silver, idle=True)
        case "fire":
            action = asked.button(choice, n=figures.fire_cards[choice.name], kind=choice.name)
            return on(action, [f"reserve/{choice.name}"], idle=True)
        case "appease":
            return [asked.button(choice, kind=choice.name)]
        case "fulfil":
            reward = effects_text(game.pack, asked.words, game.pack.quests[hero.quest[0].face].reward)
            return [asked.button(choice), *on(asked.button(choice, key="fulfil.for", reward=reward), [QUEST])]
    return on(asked.button(choice, n=figures.redraw_price), [QUEST], idle=True)


def _gaar(asked: Asked, choice: Pick) -> list[Action]:
    """Either die may be clicked. The one that is worth it has a button too."""
    game, index = asked.game, choice.number or 0
    dice, sign = game.roll.dice, -1 if game.roll.purpose == "enemy" else 1
    key, bonus = "dwurt" if has_dwurt(game, asked.seat) else "gaar", gaar_bonus(game, asked.seat)
    action = asked.button(choice, key=key, die=dice[index], n=sign * bonus)
    is_worst = index == dice.index(min(dice) if sign > 0 else max(dice))
    return [*on(action, [die_id(game, index)]), *[action] * is_worst]
