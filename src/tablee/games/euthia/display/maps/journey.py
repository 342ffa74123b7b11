"""The hexes that an open quest of Dreadful Paths wants, and its clue tokens."""

from collections.abc import Iterator

from tablee.games.euthia.display.faces import task_text
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.maps.notes import hex_note
from tablee.games.euthia.display.wording import cost_text
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.paths import CLUE_BONUS, Task
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.rules.land import TREASURES, has_token
from tablee.games.euthia.scenarios.paths.bosses import MINI_BOSS
from tablee.games.euthia.scenarios.paths.journey import SEAT, is_accomplished, open_cards, open_parts
from tablee.games.euthia.scenarios.paths.quests import RUNESTONE, is_trial_ground, runestone_cost
from tablee.games.euthia.state import World
from tablee.kit.scene import Face, Feature, Note
from tablee.kit.words import Words


def journey_errands(game: World, words: Words, place: Hex) -> Iterator[Note]:
    pack, figures = game.pack, game.figures
    if figures.get(RUNESTONE) == place:
        cost = cost_text(pack, words, runestone_cost(game))
        yield hex_note(pack, words, "runestone", "S-171", "quest", cost=cost)
    for task in tasks_at(game, place):
        yield hex_note(pack, words, "wanted", "S-160", "quest", task=task_text(pack, words, task))
    for key in open_cards(game):
        pickup = pack.journeys[key].pickup
        if pickup and figures.get(pickup) == place and is_accomplished(game, key):
            yield hex_note(pack, words, "pickup", "S-180", "quest")


def tasks_at(game: World, place: Hex) -> list[Task]:
    """The open ones that a hero could further there."""
    return [task for _, task in open_parts(game) if _is_served(game, task, place)]


def _is_served(game: World, task: Task, place: Hex) -> bool:
    ground = game.land[place]
    match task.kind:
        case "trial":
            return is_trial_ground(game, place)
        case "mini_boss":
            return game.figures.get(MINI_BOSS) == place
        case "achieve":
            is_used = has_token(ground, SEAT, "interaction") and not has_token(ground, SEAT, "blank")
            deeds = () if is_used or ground.emptied else task.measure.split(" / ")
            return any(_is_done_at(deed, ground.site) for deed in deeds)
        case "clues" if place in game.story(Journey).clues:
            return False
    return any(ground.site == each or game.figures.get(each) == place for each in task.sites)


def _is_done_at(deed: str, site: str) -> bool:
    """A deed in detail ends with its site: `mined:lake`."""
    return deed == f"treasures{TREASURES[site]}" if site in TREASURES else deed.endswith(f":{site}")


def clue_marker(game: World, words: Words, place: Hex) -> Iterator[Feature]:
    if key := game.story(Journey).clues.get(place):
        note = hex_note(game.pack, words, "marker.clue.text", "S-175", n=CLUE_BONUS)
        title = words("hex.marker.clue", n=game.pack.clues[key].number)
        yield Feature(
            f"clue:{place}", (place,), Face(title, icon("sign", "clue"), "clue", notes=(note,)), token=True
        )
