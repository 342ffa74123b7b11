"""The Hydra's landing, her moves and meals, and her cards (S-64, S-68 to S-72, S-76)."""

from tablee.games.euthia.companion.head_hunter.notebook import AWAITED, HIDDEN, HydraLedger
from tablee.games.euthia.companion.head_hunter.track import food_on, put_food, read_track
from tablee.games.euthia.companion.rounds import queue_acid
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.scenarios.head_hunter import ferocity
from tablee.games.euthia.scenarios.head_hunter.hydra import HYDRA, SEARCHES
from tablee.kit.companion import Answer, Badge, Block, Button, Remark, Row, Talk, text


def reveal_mountain(game: HydraLedger, talk: Talk) -> None:
    game.stage = AWAITED
    game.emit("keep.hydra.swamp", "S-64", round=game.round + 1)


def move_hydra(game: HydraLedger, talk: Talk) -> None:
    track = read_track(game, talk)
    food = food_on(game, track)
    level = _hunt(game, talk, track[food].level)
    game.emit("keep.hydra.path", "S-71")
    if level:
        extra = talk.number(text("keep.hydra.extra_food"), rule="S-72")
        game.emit("keep.hydra.ate", "S-72", n=level + extra)
        place, spits = ferocity.feed(food, level + max(0, extra), game.pack.hydra.food_start)
        if spits:
            queue_acid(game)
        put_food(game, track, place)
    if game.enraged:
        game.enraged = False
        grow(game, talk)


def _hunt(game: HydraLedger, talk: Talk, preferred: int) -> int:
    """The level of her prey, or 0."""
    answers = {
        level: Answer(text("keep.hydra.prey", level=level), icon("hex", f"monster{level}"))
        for level in range(preferred, 0, -1)
    }
    answers[0] = Answer(text("keep.hydra.no_prey"))
    talk.note(text("keep.hydra.reach"), "S-69")
    for search in range(1, SEARCHES + 1):
        if level := talk.pick(text("keep.hydra.prey.ask"), answers, "S-69"):
            game.emit("keep.hydra.hunts", "S-69", level=level, numeral=NUMERALS[preferred])
            game.emit("keep.direction", "S-69")
            return level
        game.emit("keep.hydra.stops" if search == SEARCHES else "keep.hydra.roams", "S-70")
        if search < SEARCHES:
            talk.note(text("keep.hydra.roams"), "S-70")
            talk.note(text("keep.hydra.roams.ruling"), "S-70", ours=True)
    game.emit("keep.hydra.unfed", "S-70", ours=1)
    return 0


def grow(game: HydraLedger, talk: Talk) -> None:
    """Each threshold is read only when its card shows."""
    total, was = sum(game.damage), game.level
    while total and (threshold := _threshold(game, talk)) > 0 and ferocity.outgrows(threshold, total):
        game.level += 1
    if game.level != was:
        game.emit("keep.hydra.grew", "S-76", n=total, level=game.level)


def _threshold(game: HydraLedger, talk: Talk) -> int:
    label = text("keep.hydra.threshold.printed", level=game.level, players=game.players)
    return talk.printed(label, rule="S-76")


def move_button() -> Button:
    return Button(text("keep.hydra.move"), move_hydra, icon=icon("figure", HYDRA))


def hydra_block(game: HydraLedger) -> Block:
    picture, title = icon("figure", HYDRA), text("figure.hydra")
    if game.stage == HIDDEN:
        reveal = Button(text("keep.hydra.mountain"), reveal_mountain, icon=icon("site", "mountain"))
        return Block(title, [Remark(text("keep.hydra.hidden"), "S-64"), reveal], icon=picture)
    health, total = game.health, sum(game.damage)
    badges = [Badge(text("keep.damage"), str(total), icon("sign", "damage"))]
    if health is not None:
        badges.append(
            Badge(text("keep.health.left"), f"{max(0, health - total)}/{health}", icon("sign", "health"))
        )
    card = text("keep.hydra.card", level=game.level)
    state = text("keep.hydra.slain" if game.is_slain else f"keep.hydra.stage.{game.stage}")
    return Block(title, [Row(card, subtitle=state, icon=picture, badges=badges)], icon=picture)
