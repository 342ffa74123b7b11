"""How each way to play is won."""

from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.state import ATTACKER, DEFENDER, Heroes
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words

_RULES = {"combat": "H-49", "adventure": "H-49", "no_army": "H-50", "surrender": "H-94", "retreat": "H-97"}


def goal_face(game: Heroes, words: Words) -> Face:
    if game.adventure and game.is_adventuring:
        return _face(game.pack, words, "adventure", "no_army", last=game.adventure.last_round)
    if game.players[DEFENDER].is_neutral:
        return _face(game.pack, words, "combat", "retreat")
    if game.scenario.may_surrender(ATTACKER):
        return _face(game.pack, words, "combat", "surrender")
    return _face(game.pack, words, "combat")


@remembered
def _face(pack: Pack, words: Words, *lines: str, last: int = 0) -> Face:
    notes = tuple(Note(words(f"goal.{line}", last=last), rule=_RULES[line]) for line in lines)
    return Face(words("goal.title"), icon("sign", "goal"), "", notes=notes)
