"""The gestures that leave or avoid a combat, and those that spend a morale token or use a building."""

from collections.abc import Iterator

from tablee.engine.decisions import Decision
from tablee.games.homm3.choices import Pick
from tablee.games.homm3.display.belongings import building_id, token_id
from tablee.games.homm3.display.card_forecasts import play_forecasts
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.reward_text import offer_text
from tablee.games.homm3.rules.escape import RANSOM
from tablee.games.homm3.state import Heroes
from tablee.kit.piles import faces
from tablee.kit.scene import Action, Forecast, Note, card_ids
from tablee.kit.words import Words, capital

CLASSIC_VERBS = ("surrender", "retreat", "fight_on", "parley", "token", "cube", "building")


def classic_actions(game: Heroes, words: Words, decision: Decision, choice: Pick) -> Iterator[Action]:
    ids, seat, player = (choice.id,), decision.seat, game.players[decision.seat]
    match choice.verb:
        case "surrender":
            price = words("forecast.surrender.price", n=RANSOM, gold=player.stock.gold, seat=1 - seat)
            yield _flight(words, choice, "H-94", Note(price, icon=icon("sign", "gold")))
        case "retreat":
            yield _flight(words, choice, "H-97")
        case "fight_on":
            label = words(f"action.fight_on.{decision.question}")
            yield Action(ids, label, role="pass", icon=icon("sign", "melee"))
        case "parley":
            forecast = Forecast(
                words("forecast.effect"), notes=(Note(words("forecast.parley"), rule="H-95"),)
            )
            for face, id in card_ids(f"hand{seat}", faces(player.hand)):
                if face == choice.name:
                    yield Action(
                        ids,
                        words("action.parley"),
                        (id,),
                        icon=icon("card", face, game.pack),
                        forecasts=(forecast,),
                    )
        case "token":
            label = words(f"action.token.{choice.name}")
            yield Action(ids, label, (token_id(seat),), choice.role, icon("sign", "deck"))
        case "cube":
            store = next(id for id in player.buildings if choice.name in game.pack.buildings[id].cube_buys)
            label, forecasts = (
                words("action.cube", stat=choice.name),
                play_forecasts(game, words, seat, choice),
            )
            yield Action(
                ids,
                label,
                (building_id(seat, store),),
                choice.role,
                icon("sign", "cube"),
                forecasts=forecasts,
            )
        case "building":
            assert game.scenario.opening
            offer = game.pack.buildings[choice.name].effects[game.scenario.opening].one_of[choice.index or 0]
            label = capital(offer_text(words, offer))
            yield Action(
                ids, label, (building_id(seat, choice.name),), icon=icon("building", choice.name, game.pack)
            )


def _flight(words: Words, choice: Pick, rule: str, *costs: Note) -> Action:
    """A button with a forecast asks to be confirmed."""
    notes = (
        *costs,
        Note(words("forecast.flight.units"), icon=icon("sign", "army")),
        Note(words(f"forecast.{choice.verb}.ends"), icon=icon("sign", "experience"), rule=rule),
    )
    return Action(
        (choice.id,),
        words(f"action.{choice.verb}"),
        role="idle",
        icon=icon("sign", choice.verb),
        forecasts=(Forecast(words(f"forecast.{choice.verb}"), notes=notes),),
    )
