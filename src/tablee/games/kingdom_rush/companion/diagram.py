"""The path drawn as lanes, one for each token, which run to the exit on the right."""

from collections.abc import Callable

from tablee.games.kingdom_rush.companion.foes import foe_icon, foes_at, named, riders
from tablee.games.kingdom_rush.companion.notebook import Chronicle
from tablee.games.kingdom_rush.companion.path import Path, Space, path_of
from tablee.games.kingdom_rush.companion.printed import remember
from tablee.games.kingdom_rush.display.icons import icon
from tablee.kit.companion import Button, Diagram, Spot, Talk, Text, text

LANE_GAP = 1.2
EXIT = icon("sign", "exit")


def diagram(
    game: Chronicle, path: Path, button: Callable[[Space], Button | None] = lambda _: None
) -> Diagram:
    width = max(path.lengths.values(), default=0) + 1
    lanes = {token: lane * LANE_GAP for lane, token in enumerate(path.lengths)}
    spots = []
    for token, y in lanes.items():
        is_blocked = token in game.battle.wastelands
        spots.append(
            Spot(
                f"token{token}",
                width - path.lengths[token] - 1,
                y,
                kind="blocked" if is_blocked else "zone",
                text=str(token),
                label=text("keep.token.blocked" if is_blocked else "keep.term.spawn"),
                icon=icon("sign", "locked" if is_blocked else "spawn"),
            )
        )
        if join := path.joins.get(token):
            name = path.name(path.space(*join))
            spots.append(
                Spot(f"join{token}", width - join.steps, y, text=f"→{name}", label=text("keep.joins"))
            )
        else:
            spots.append(Spot(f"exit{token}", width, y, kind="zone", label=text("face.exit"), icon=EXIT))
    for space in path.spaces.values():
        spots.append(_spot(game, path, space, width - space.steps, lanes[space.token], button(space)))
    return Diagram(text("keep.path.caption"), "square", spots)


def _spot(game: Chronicle, path: Path, space: Space, x: float, y: float, button: Button | None) -> Spot:
    name, there = path.name(space), foes_at(game, path, space)
    if not there:
        return Spot(name, x, y, kind="path", text=name, label=text("keep.space", space=name), button=button)
    top = there[0]
    return Spot(
        name,
        x,
        y,
        kind="lit" if top.is_horde else "bad",
        text=name + (f"×{len(there)}" if there[1:] else ""),
        label=text(f"keep.foe.{named(path, top)['foe']}"),
        icon=foe_icon(game.pack, top),
        seat=next(iter(riders(game, top)), None),
        button=button,
    )


def ask_space(game: Chronicle, talk: Talk, ask: Text, rule: str = "") -> Space:
    path = path_of(game)
    return path.spaces[talk.spot(ask, diagram(game, path), path.spaces, rule)]


def printed_space(game: Chronicle, talk: Talk, label: Text) -> Space:
    """A place that the set-up picture shows. It is asked once."""
    path = path_of(game)
    if space := path.spaces.get(game.card_says(label)):
        return space
    space = ask_space(game, talk, label, "K-49")
    if foes_at(game, path, space):
        talk.doubt(text("keep.doubt.taken"), "K-37")
    remember(game, label, path.name(space), {name: text("keep.space", space=name) for name in path.spaces})
    return space
