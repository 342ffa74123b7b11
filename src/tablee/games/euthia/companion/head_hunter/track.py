"""The players' own Ferocity card (S-72 to S-75). The booklet's text fixes all of it but two figures."""

from tablee.games.euthia.companion.head_hunter.notebook import HydraLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.pack.scenarios import Space
from tablee.kit.companion import Block, Button, Diagram, Field, Item, Remark, Spot, Talk, text
from tablee.kit.companion.parts import SpotKind

FIRST_LIMIT, RED = text("keep.track.limit.printed"), text("keep.track.red.printed")
LEVEL_I_SPACES, LEVEL_II_SPACES = 3, 2
FARTHEST_RED = 9
LIMIT_GAP = 0.3


def read_track(game: HydraLedger, talk: Talk) -> list[Space]:
    for label, least, most in ((FIRST_LIMIT, 1, LEVEL_I_SPACES), (RED, 1 + LEVEL_II_SPACES, FARTHEST_RED)):
        if game.card_says(label) is None:
            talk.note(text(f"{label.key}.ours"), "S-73")
        talk.printed(label, least, most, "S-74")
    return known_track(game)


def known_track(game: HydraLedger) -> list[Space]:
    """From Acid down to Red. Empty until it has been read."""
    limit, red = game.card_says(FIRST_LIMIT), game.card_says(RED)
    if limit is None or red is None:
        return []
    start, red = game.pack.hydra.food_start, max(1, min(red, FARTHEST_RED))
    return [
        Space("", 1 + (below >= limit) + (below >= limit + LEVEL_II_SPACES))
        for below in range(-start, red + 1)
    ]


def food_on(game: HydraLedger, track: list[Space]) -> int:
    """Its place, as `scenarios.head_hunter.ferocity` counts."""
    return max(1, min(game.pack.hydra.food_start + game.hunger, len(track) - 1))


def put_food(game: HydraLedger, track: list[Space], place: int) -> None:
    game.hunger = place - game.pack.hydra.food_start
    side = "below" if game.hunger > 0 else "above" if game.hunger else "start"
    if place == len(track) - 1:
        side = "red"
    game.emit(f"keep.food.{side}", "S-74", n=abs(game.hunger), level=NUMERALS[track[place].level])


def check_track(game: HydraLedger, talk: Talk) -> None:
    track = read_track(game, talk)
    put_food(game, track, food_on(game, track))


def _hunger_field(game: HydraLedger) -> Field:
    least = 1 - game.pack.hydra.food_start
    return Field(text("keep.food.hunger"), game, "hunger", least=least, most=game.card_says(RED), rule="S-74")


def track_block(game: HydraLedger) -> Block:
    items: list[Item]
    if track := known_track(game):
        level = track[food_on(game, track)].level
        prey = text("keep.track.prey", numeral=NUMERALS[level], level=level)
        items = [
            _diagram(game, track),
            Remark(prey, "S-69", icon=icon("hex", f"monster{level}")),
            _hunger_field(game),
        ]
    else:
        items = [Button(text("keep.track.check"), check_track, icon=icon("sign", "ferocity"))]
    return Block(text("keep.track"), items, icon=icon("sign", "ferocity"))


def _diagram(game: HydraLedger, track: list[Space]) -> Diagram:
    """A gap stands for each limit."""
    marks: dict[int, tuple[str, SpotKind, str]] = {
        0: ("acid", "blocked", "acid"),
        len(track) - 1: ("red", "bad", "health"),
        food_on(game, track): ("food", "lit", "ferocity"),
    }
    spots = []
    for place, space in enumerate(track):
        x = place + LIMIT_GAP * (space.level - 1)
        if place in marks:
            name, kind, sign = marks[place]
            spots.append(
                Spot(str(place), x, 0, kind=kind, label=text(f"keep.track.{name}"), icon=icon("sign", sign))
            )
        else:
            is_start = place == game.pack.hydra.food_start
            spots.append(Spot(str(place), x, 0, text="4" if is_start else NUMERALS[space.level]))
    return Diagram(text("keep.track.diagram"), "square", spots)
