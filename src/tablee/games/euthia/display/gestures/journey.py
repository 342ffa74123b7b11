"""The quests of Dreadful Paths, their training and their afflictions (S-165 to S-180)."""

from msgspec.structs import replace

from tablee.games.euthia.display.agendas.clues import search_forecast
from tablee.games.euthia.display.asked import Asked, on
from tablee.games.euthia.display.belongings.ids import card_id
from tablee.games.euthia.display.duels import enemy_forecast, lone_forecast
from tablee.games.euthia.display.faces.paths import stakes
from tablee.games.euthia.display.maps.errands import one_try
from tablee.games.euthia.display.wording import cost_text
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.afflictions import Afflict
from tablee.games.euthia.rules.training import tier_reached
from tablee.games.euthia.scenarios.paths.bosses import FINAL_BOSS, MINI_BOSS
from tablee.games.euthia.scenarios.paths.journey import open_parts
from tablee.games.euthia.scenarios.paths.quests import TRIAL_LEVEL, runestone_cost
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Forecast

VERBS = ("deliver", "inscribe", "trial", "engage", "search", "train", "afflict")


def gestures(asked: Asked, choice: Pick) -> list[Action]:
    game, words, seat, step = asked.game, asked.words, asked.seat, asked.step
    match choice.verb:
        case "deliver":
            return [asked.button(choice, _delivery(asked, choice.name))]
        case "inscribe":
            cost = cost_text(game.pack, words, runestone_cost(game))
            n, total = game.story(Journey).runestones_done + 1, open_parts(game, "runestones")[0].task.least
            return [asked.button(choice, asked.ahead("inscribe", "S-171", cost=cost, n=n, total=total))]
        case "trial":
            task = open_parts(game, "trial")[0].task
            odds = lone_forecast(game, words, seat, TRIAL_LEVEL, task.tokens.health)
            ahead = asked.ahead("trial", "S-169", "warning", n=task.least)
            return [replace(asked.button(choice, ahead, odds), tone="bad")]
        case "engage":
            return [_engage(asked, choice)]
        case "search":
            return [asked.button(choice, search_forecast(game, words))]
        case "afflict" if isinstance(step, Afflict):
            action = asked.button(choice, asked.ahead(step.token, step.rule(), "warning"), key=step.token)
            return on(replace(action, tone="bad"), [card_id(seat, "board", choice.name)])
    return [asked.button(choice, key=f"train.{choice.name}", tier=tier_reached(game.pack, asked.hero))]


def _delivery(asked: Asked, part: str) -> Forecast:
    """With the card's reward, since training is of no use to a hero who cannot pay for it."""
    pack, words = asked.game.pack, asked.words
    cost = cost_text(pack, words, dict(open_parts(asked.game))[part].cost)
    ahead = asked.ahead("deliver", "S-165", cost=cost)
    card = pack.journeys[part.partition(":")[0]]
    return replace(ahead, notes=(*ahead.notes, *stakes(words, card)))


def _engage(asked: Asked, choice: Pick) -> Action:
    game = asked.game
    is_final = game.figures.get(FINAL_BOSS) == asked.hero.hex
    task = open_parts(game, "boss" if is_final else MINI_BOSS)[0].task
    odds = enemy_forecast(game, asked.words, asked.seat, task.enemy, task.tokens)
    warning = [
        Forecast(asked.words("ahead.warning"), notes=tuple(one_try(game, asked.words, asked.hero.hex)))
    ] * is_final
    return replace(asked.button(choice, *warning, odds, enemy=task.enemy), tone="bad")
