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
    side = (
        "red"
        if place == len(track) - 1
        else "below"
        if game.hunger > 0
        else "above"
        if game.hunger
        else "start"
    )
    game.emit(f"keep.food.{side}", "S-74", n=abs(game.hunger), level=NUMERALS[track[place].level])


def check_track(game: HydraLedger, talk: Talk) -> None:
    track = read_track(game, talk)
    put_food(game, track, food_on(game, track))


def move_food(game: HydraLedger, talk: Talk, place: int) -> None:
    put_food(game, known_track(game), place)


def hunger_field(game: HydraLedger) -> Field:
    least = 1 - game.pack.hydra.food_start
    return Field(text("keep.food.hunger"), game, "hunger", least=least, most=game.card_says(RED), rule="S-74")


def track_block(game: HydraLedger) -> Block:
    items: list[Item]
    if track := known_track(game):
        level = track[food_on(game, track)].level
        prey = text("keep.track.prey", numeral=NUMERALS[level], level=level)
        items = [_diagram(game, track), Remark(prey, "S-69", icon=icon("hex", f"monster{level}"))]
    else:
        items = [Button(text("keep.track.check"), check_track, icon=icon("sign", "ferocity"))]
    return Block(text("keep.track"), items, icon=icon("sign", "ferocity"))


def _diagram(game: HydraLedger, track: list[Space]) -> Diagram:
    """A gap stands for each limit."""
    food, start, red = food_on(game, track), game.pack.hydra.food_start, len(track) - 1
    spots = [Spot("acid", 0, 0, kind="blocked", label=text("keep.track.acid"), icon=icon("sign", "acid"))]
    for place, space in enumerate(track[1:], 1):
        kind: SpotKind = "lit" if place == food else "bad" if place == red else "plain"
        picture = (
            icon("sign", "ferocity") if place == food else icon("sign", "health") if place == red else ""
        )
        label = text(
            "keep.track.red" if place == red else "keep.track.space", n=place, level=NUMERALS[space.level]
        )
        spots.append(
            Spot(
                str(place),
                place + LIMIT_GAP * (space.level - 1),
                0,
                kind=kind,
                text="" if picture else "4" if place == start else NUMERALS[space.level],
                label=label,
                icon=picture,
                button=Button(text("keep.food.move", n=place), move_food, (place,)),
            )
        )
    return Diagram(text("keep.track.diagram"), "square", spots)
