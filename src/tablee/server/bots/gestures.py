"""Turns a bot's answer into a whole gesture of the page, such as a walk and the attack at its end."""

from collections.abc import Sequence

from tablee.bots.search import SearchBot
from tablee.bots.search.budget import Simulations
from tablee.engine.match import Match
from tablee.games import box_of
from tablee.kit.scene import Action
from tablee.kit.scene.narrowing import gesture_of, length_of


def suggest(bot: SearchBot, match: Match, seat: int) -> list[str]:
    """The choices of the gesture that the bot would make. It thinks about the first, and follows its plan."""
    box = box_of(match.scenario)
    words = box.words("en", [""] * match.players, match.game.pack)
    actions = box.scene(match.view(seat), words).actions
    guess, line = match.redeal(seat, None), [bot.choose(match, seat)]
    bot.budget = Simulations(1)
    while any(_goes_beyond(action, line) for action in actions):
        guess.play(seat, line[-1])
        if not guess.reversible or not _is_asked_soon(guess, seat):
            break
        line.append(bot.choose(guess, seat))
    return list(gesture_of(actions, line)) or line[:1]


def _is_asked_soon(guess: Match, seat: int) -> bool:
    """Others pass in the card windows between two choices of a gesture."""
    while guess.decisions and not guess.decision_for(seat):
        decision = guess.decisions[0]
        passing = next((choice for choice in decision.choices if choice.role == "pass"), None)
        if passing is None:
            return False
        guess.play(decision.seat, passing.id)
    return bool(guess.decisions)


def _goes_beyond(action: Action, line: Sequence[str]) -> bool:
    follows = all(own == other for own, other in zip(action.choices, line, strict=False))
    return follows and length_of(action) > len(line)
