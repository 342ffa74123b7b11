"""The answers that need no card: each is a tile that says what it costs and gives."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.engine.match import View
from tablee.games.homm3.choices import Pick, pick, picks_of
from tablee.games.homm3.display.adventure.dice import gain_icon, loot_dice
from tablee.games.homm3.display.adventure.ids import option_id
from tablee.games.homm3.display.adventure.turn import aside_name, turn_label
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.reward_text import offer_text, resource_stats, resources_text, trade_text
from tablee.games.homm3.rules.adventure.income import ROLL, can_raise
from tablee.games.homm3.rules.adventure.odds import strength
from tablee.games.homm3.rules.adventure.realm import adventure_of, realm_of
from tablee.games.homm3.rules.adventure.recruiting import BuyUnit, reinforcing_price
from tablee.games.homm3.rules.resources import amounts
from tablee.games.homm3.rules.rewards import CollectReward
from tablee.games.homm3.state import Heroes
from tablee.kit.scene import Action, Option
from tablee.kit.words import Words, capital


def options(game: Heroes, words: Words, view: View) -> tuple[Option, ...]:
    """Trades and offers that are out of reach keep their places."""
    assert view.decision
    choices = [choice for choice in picks_of(view.decision) if not is_button(choice)]
    if view.decision.question == "trade":
        choices = [pick("trade", index=n) for n in range(len(game.pack.economy.trades))]
    if isinstance(view.step, CollectReward):
        choices = [pick("offer", index=n) for n in range(len(view.step.reward.one_of))]
    return tuple(option_for(game, words, view, choice) for choice in choices)


def option_actions(game: Heroes, words: Words, view: View) -> Iterator[Action]:
    assert view.decision
    for choice in picks_of(view.decision):
        if is_button(choice):
            label = verb_label(words, view.decision.question, choice)
            yield Action((choice.id,), label, role=choice.role, icon=icon("sign", "pass"))
        else:
            option = option_for(game, words, view, choice)
            label = (
                words("phrase.titled", title=option.title, text=option.text) if option.text else option.title
            )
            yield Action((choice.id,), label, (option.id,), role=choice.role)


def verb_label(words: Words, question: str, choice: Pick) -> str:
    key = f"town.do.{choice.verb}.{question}"
    return words(key if key in words else f"town.do.{choice.verb}")


def is_button(choice: Pick) -> bool:
    return choice.role == "pass" or choice.verb in ("done", "decline")


def option_for(game: Heroes, words: Words, view: View, choice: Pick) -> Option:
    assert view.decision
    pack, seat, step = game.pack, view.decision.seat, view.step
    id, name, number = option_id(choice), choice.name, choice.index or 0
    match choice.verb:
        case "raise":
            return Option(
                id, words(f"resource.{name}"), icon("sign", name), _raise_text(game, words, seat, name)
            )
        case ROLL.verb:
            bonus = [
                words(f"amount.{each}", n=n) for each, n in amounts(pack.economy.astrologer_bonus).items()
            ]
            return Option(
                id,
                words("town.do.gamble"),
                icon("sign", "die"),
                words("town.gamble", bonus=words.one_of(bonus)),
            )
        case "trade":
            rate = pack.economy.trades[number]
            pay, get = resource_stats(words, rate.pay), resource_stats(words, rate.get)
            return Option(id, trade_text(words, rate), icon("town", "trade"), pay=pay, get=get)
        case "offer" if isinstance(step, CollectReward):
            offer = step.reward.one_of[number]
            return Option(id, capital(offer_text(words, offer)), gain_icon(offer.gains[0]))
        case "take_die" | "change_die":
            return _die(game, words, choice)
        case "unit" | "raise_dead":
            return _unit(game, words, view.decision.question, choice)
        case "discount":
            text = words("gain.discount", n=pack.cards[name].options[number].discount)
            return Option(id, aside_name(game, words, choice), icon("card", name, game.pack), capital(text))
        case "pay" if isinstance(step, BuyUnit):
            return Option(
                id, words("town.do.pay", price=resources_text(words, step.price)), icon("sign", "gold")
            )
        case "hire":
            return Option(
                id,
                turn_label(game, words, seat, replace(choice, verb="recruit")),
                icon("unit", name, game.pack),
            )
        case "morale":
            return Option(
                id,
                words(f"morale.{name}"),
                icon("morale", name, game.pack),
                turn_label(game, words, seat, choice),
            )
        case "tier" | "deck":
            return Option(id, words(f"town.deck.{name}"), icon("sign", "deck"))
    return Option(
        id, words(f"town.do.{choice.verb}"), icon("sign", "deck" if choice.verb == "leave" else "flip")
    )


def _raise_text(game: Heroes, words: Words, seat: int, resource: str) -> str:
    if not can_raise(game, seat, resource):
        return words("town.raise.capped")
    track, step = game.pack.economy.income[resource], realm_of(game, seat).income[resource]
    return words("town.raise", was=track[step], now=track[step + 1])


def _die(game: Heroes, words: Words, choice: Pick) -> Option:
    id, loot, place = option_id(choice), adventure_of(game).loot, choice.index or 0
    if loot:
        die = loot_dice(game.pack, words, loot.kind, loot.faces)[place]
        if choice.verb == "take_die":
            return Option(id, capital(die.name), die.icon)
        return Option(id, words(choice.name), icon("sign", "reroll"), words("town.do.reroll", face=die.name))
    assert game.roll
    key = "town.do.set_die" if choice.name == "morale.set_plus" else "town.do.reroll_attack"
    return Option(id, words(choice.name), icon("sign", "reroll"), words(key, face=game.roll.faces[place]))


def _unit(game: Heroes, words: Words, question: str, choice: Pick) -> Option:
    unit = game.units[choice.unit]
    if question in ("stun", "paralyse"):
        text = f"{words('stat.attack')} {strength(game, (unit,))}"
    elif question == "free_reinforce":
        text = words("town.do.reinforce_free")
    else:
        text = words(
            "town.do.reinforce", price=resources_text(words, reinforcing_price(game, unit, halved=True))
        )
    if choice.name:
        text = words("phrase.titled", title=aside_name(game, words, choice), text=text)
    return Option(option_id(choice), words(f"unit.{unit.card}"), icon("unit", unit.card, game.pack), text)
