"""A decision's choices as gestures."""

from collections.abc import Iterator

from tablee.engine.decisions import Decision
from tablee.engine.steps import Step
from tablee.games.clash_of_rage.choices import Fit, Group, March
from tablee.games.clash_of_rage.display.answers import answers
from tablee.games.clash_of_rage.display.combat_answers import COMBAT_QUESTIONS, combat_answers
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.marches import chosen_march, marches
from tablee.games.clash_of_rage.display.names import place_name
from tablee.games.clash_of_rage.display.offers import FITTED_FROM_AN_OFFER
from tablee.games.clash_of_rage.display.outfits import fittings
from tablee.games.clash_of_rage.display.signs import squads_of
from tablee.games.clash_of_rage.rules.actions import SendGroup
from tablee.games.clash_of_rage.rules.tactics import Reinforce
from tablee.games.clash_of_rage.scenarios.final_battle import Deploy
from tablee.games.clash_of_rage.scenarios.great_epidemic import Sicken
from tablee.games.clash_of_rage.state import Realm
from tablee.kit.picks import Pick
from tablee.kit.scene import Action, Party
from tablee.kit.words import Words


def actions(game: Realm, words: Words, decision: Decision, step: Step | None) -> Iterator[Action]:
    side, choices = game.side_of(decision.seat), decision.choices
    if decision.question in COMBAT_QUESTIONS:
        yield from combat_answers(game, words, side, choices)
    elif isinstance(step, SendGroup):
        yield chosen_march(game, words, step)
    elif isinstance(step, Reinforce | Deploy | Sicken) and isinstance(choices[0], Group):
        yield _head_count(game, words, decision, step.buildings[0] if isinstance(step, Deploy) else step.at)
    else:
        if routes := [choice for choice in choices if isinstance(choice, March)]:
            yield from marches(game, words, routes)
        for choice in choices:
            if isinstance(choice, Fit):
                yield from fittings(
                    game, words, side, choice, offered=decision.question in FITTED_FROM_AN_OFFER
                )
            elif isinstance(choice, Pick):
                yield from answers(game, words, decision, step, choice)


def _head_count(game: Realm, words: Words, decision: Decision, at: str) -> Action:
    """One party stands for all the groups."""
    groups = [choice.counts for choice in decision.choices if isinstance(choice, Group)]
    squads = squads_of(game, words, decision.seat, [max(counts) for counts in zip(*groups, strict=True)])
    sizes, is_loss = [sum(counts) for counts in groups], decision.question == "epidemic"
    return Action(
        (),
        words(f"action.{decision.question}", at=place_name(game, words, at)),
        icon=icon("sign", "losses" if is_loss else "reserve"),
        tone="bad" if is_loss else "good",
        cover=(at,),
        party=Party(squads, min(sizes), max(sizes)),
    )
