"""The rituals, the Legends and the Priest of Rise of the Void (S-190, S-194, S-199)."""

from msgspec.structs import replace

from tablee.games.euthia.display.asked import Asked, on
from tablee.games.euthia.display.belongings.ids import owned_ids
from tablee.games.euthia.display.duels import lone_forecast, strike_forecast
from tablee.games.euthia.display.maps.campaign import requirement
from tablee.games.euthia.display.wording import cost_text, effects_text, item_name
from tablee.games.euthia.plots import Rites
from tablee.games.euthia.rules.land import label_at
from tablee.games.euthia.scenarios.void.towers import priests_cost
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Forecast

VERBS = ("enshrine", "attempt", "entrust", "implore")
_MOST_BUTTONS = 2


def gestures(asked: Asked, choice: Pick) -> list[Action]:
    game, words, hero, pack = asked.game, asked.words, asked.hero, asked.game.pack
    match choice.verb:
        case "enshrine":
            key, is_known = choice.name, choice.name in game.story(Rites).altars[hero.hex]
            ahead = asked.ahead("enshrine" if is_known else f"enshrine.{pack.items[key].kind}", "S-190")
        case "entrust":
            legend = pack.legends[choice.name]
            key = legend.artefact
            ahead = asked.ahead("entrust", "S-194", reward=effects_text(pack, words, legend.reward))
        case "attempt":
            return [_attempt(asked, choice)]
        case _:
            cost = cost_text(pack, words, priests_cost(game))
            return [asked.button(choice, asked.ahead("implore", "S-199", cost=cost))]
    action = asked.button(choice, ahead, name=item_name(pack, words, key))
    clicks = on(replace(action, grave=True), [*owned_ids(asked.seat, hero, key), hero.hex])
    # A button for each of many would crowd a small screen. The hex's menu lists them all.
    return [*[action] * (len(game.rules.offers(game, asked.seat)) <= _MOST_BUTTONS), *clicks]


def _attempt(asked: Asked, choice: Pick) -> Action:
    game, words, seat = asked.game, asked.words, asked.seat
    key = label_at(game, asked.hero.hex)
    legend, ahead = (
        game.pack.legends[key],
        Forecast(words("ahead.title"), notes=(requirement(game, words, key),)),
    )
    if legend.trial == "pay":
        return asked.button(choice, ahead)
    if legend.trial == "combat":
        odds = lone_forecast(game, words, seat, legend.n)
    else:
        odds = strike_forecast(game, words, seat, key)
    return replace(asked.button(choice, ahead, odds), tone="bad")
