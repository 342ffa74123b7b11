"""Turns a bot's answer into a whole gesture of the page, such as a walk and the attack at its end."""

from collections.abc import Sequence

from tablee.bots.search import SearchBot
from tablee.bots.search.budget import Simulations
from tablee.engine.match import Match
from tablee.games import box_of
from tablee.kit.scene import Action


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
    whole = (line[:n] for n in range(len(line), 0, -1) if any(_is(each, line[:n]) for each in actions))
    return next(whole, line[:1])


def _is_asked_soon(guess: Match, seat: int) -> bool:
    """Others pass in the card windows between two choices of a gesture."""
    while guess.decisions and not guess.decision_for(seat):
        decision = guess.decisions[0]
        passing = next((choice for choice in decision.choices if choice.role == "pass"), None)
        if passing is None:
            return False
        guess.play(decision.seat, passing.id)
    return bool(guess.decisions)


def _length(action: Action) -> int:
    return len(action.choices) + bool(action.fitting or action.party)


def _follows(action: Action, line: Sequence[str]) -> bool:
    return all(own == other for own, other in zip(action.choices, line, strict=False))


def _goes_beyond(action: Action, line: Sequence[str]) -> bool:
    return _length(action) > len(line) and _follows(action, line)


def _is(action: Action, line: Sequence[str]) -> bool:
    if _length(action) != len(line) or not _follows(action, line):
        return False
    if action.party:
        return line[-1].startswith("with:")
    return action.fitting is None or line[-1] in action.fitting.places
