"""Cuts a scene's actions down to one line of play."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablee.kit.scene.actions import Action, Fitting, Party
from tablee.kit.scene.faces import Note


def gesture_of(actions: Sequence[Action], line: Sequence[str]) -> tuple[str, ...]:
    """As much of the line's start as one action plays. Nothing, if none does."""
    starts = (tuple(line[:n]) for n in range(len(line), 0, -1))
    return next((start for start in starts if any(makes(action, start) for action in actions)), ())


def length_of(action: Action) -> int:
    return len(action.choices) + bool(action.fitting or action.party)


def makes(action: Action, line: Sequence[str]) -> bool:
    if length_of(action) != len(line) or action.choices != tuple(line[: len(action.choices)]):
        return False
    if action.party:
        return line[-1].startswith("with:")
    return action.fitting is None or line[-1] in action.fitting.places


def narrowed(actions: Sequence[Action], gesture: Sequence[str], elsewhere: Note) -> tuple[Action, ...]:
    """Those that make the gesture, and can make no other. `elsewhere` refuses a shape's other places."""
    making = [action for action in actions if makes(action, gesture)]
    # A walk that stops at unknown land has the choices of a shorter one, and aims beyond it.
    shortest = min((len(action.path) for action in making), default=0)
    return tuple(
        replace(
            action,
            routine=False,
            fitting=action.fitting and _only_place(action.fitting, gesture[-1], elsewhere),
            party=action.party and _only_group(action.party, gesture[-1]),
        )
        for action in making
        if len(action.path) == shortest
    )


def _only_place(fitting: Fitting, choice: str, elsewhere: Note) -> Fitting:
    return replace(fitting, places={choice: fitting.places[choice]}, otherwise=elsewhere)


def _only_group(party: Party, choice: str) -> Party:
    counts = dict(each.split("=") for each in choice.removeprefix("with:").split(",") if each)
    squads = tuple(replace(each, count=int(counts[each.key])) for each in party.squads if each.key in counts)
    total = sum(each.count for each in squads if not each.escorted)
    return replace(party, squads=squads, least=total, most=total)
