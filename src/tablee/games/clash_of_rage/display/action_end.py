"""The button that ends an action, with what would follow."""

from collections.abc import Iterator

from tablee.games.clash_of_rage.choices import DONE
from tablee.games.clash_of_rage.display.forecasts import attack_forecast, warning
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.names import place_name
from tablee.games.clash_of_rage.rules.actions import attacked
from tablee.games.clash_of_rage.scenarios.great_epidemic import HEALTHY_CROWD, Sicken
from tablee.games.clash_of_rage.state import Realm, SideId
from tablee.kit import piles
from tablee.kit.scene import Action, Forecast, Note
from tablee.kit.words import Words


def end_of_action(game: Realm, words: Words, side: SideId, question: str) -> Action:
    fronts = attacked(game) if question == "move" else []
    forecasts = [attack_forecast(game, words, side, at) for at in fronts]
    if losses := tuple(_losses(game, words, side)):
        forecasts.append(Forecast(words("warning"), notes=losses))
    return Action(
        (DONE.id,),
        words(f"action.done.{'fight' if fronts else question}", n=len(fronts)),
        icon=icon("sign", "attack" if fronts else "done"),
        cover=tuple(fronts),
        forecasts=tuple(forecasts),
    )


def _losses(game: Realm, words: Words, side: SideId) -> Iterator[Note]:
    for card in piles.faces(game.loose):
        yield warning(words, "aside" if game.pack.equipment[card].legendary else "lost", "C-18", card=card)
    if crowds := [step.at for step in game.rules.after_action(game, side) if isinstance(step, Sicken)]:
        places = [place_name(game, words, at) for at in crowds]
        yield warning(words, "sickness", game.rules.rule, at=places, crowd=HEALTHY_CROWD)
