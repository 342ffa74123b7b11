"""The advance guide's part of the page: the diagram, and what stands on it in activation order."""

from tablee.games.kingdom_rush.companion import foes
from tablee.games.kingdom_rush.companion.destruction import destroy
from tablee.games.kingdom_rush.companion.diagram import diagram
from tablee.games.kingdom_rush.companion.marks import MARKS, hold, mark, marks_in_use, place, touch
from tablee.games.kingdom_rush.companion.notebook import Chronicle, Foe
from tablee.games.kingdom_rush.companion.outlook import Outlook
from tablee.games.kingdom_rush.companion.path import LONGEST, Path, Space, is_entered
from tablee.games.kingdom_rush.companion.start import follow_path
from tablee.games.kingdom_rush.display.icons import icon
from tablee.kit.companion import Badge, Block, Button, Field, Item, Remark, Row, Wording, text

PATH = icon("sign", "move")


def guide_blocks(game: Chronicle, path: Path, ahead: Outlook) -> list[Block]:
    if not (game.battle.guided and is_entered(game, path)):
        offer: list[Item] = [
            Remark(text("keep.path.help")),
            Button(text("keep.follow"), follow_path, icon=PATH),
        ]
        return [Block(text("keep.path"), offer, icon=PATH, folded=True)]

    def button(space: Space) -> Button:
        if there := foes.foes_at(game, path, space):
            return _touch(path, there[0])
        return Button(text("keep.place", space=path.name(space)), place, tuple(space))

    drawing: list[Item] = [diagram(game, path, button)]
    if game.battle.round == 1:
        drawing.append(Remark(text("keep.path.legend")))
    rows: list[Item] = [
        _row(game, path, foe, ahead.fates.get(foe.id, "")) for foe in foes.in_order(game, path)
    ]
    return [
        Block(text("keep.path"), drawing, icon=PATH),
        Block(text("keep.order"), [*rows, Remark(text("keep.order.ruling"), "K-36")]),
    ]


def _touch(path: Path, foe: Foe) -> Button:
    return Button(text("keep.touch", **foes.named(path, foe)), touch, (foe.id,))


def _row(game: Chronicle, path: Path, foe: Foe, fate: Wording) -> Row:
    name = foes.named(path, foe)
    badges = [
        Badge(text(f"keep.mark.{each}"), icon=picture)
        for each, picture in MARKS.items()
        if getattr(foe, each)
    ]
    badges += [
        Badge(text("keep.steps_on", hero=hero.name), hero.name, icon("topic", "hero"))
        for hero in (game.battle.heroes[seat] for seat in foes.riders(game, foe))
    ]
    if foes.is_below(game, path, foe):
        badges.append(Badge(text("keep.below"), icon=icon("sign", "shielded")))
    ticks = marks_in_use(game) if foe.is_tray else []
    items: list[Item] = [Field(text(f"keep.mark.{each}"), foe, each, icon=MARKS[each]) for each in ticks]
    routes = {token: text("keep.route", n=token) for token in (*path.lengths, foe.token)}
    items += [
        Field(text("keep.steps_to_exit"), foe, "steps", least=1, most=LONGEST),
        Field(text("keep.its_route"), foe, "token", options=routes),
        _touch(path, foe),
    ]
    return Row(
        text("keep.foe", **name),
        subtitle=fate,
        icon=foes.foe_icon(game.pack, foe),
        badges=badges,
        buttons=_buttons(path, foe) if foe.is_tray else (),
        items=items,
    )


def _buttons(path: Path, foe: Foe) -> list[Button]:
    name, speed = foes.named(path, foe), "keep.slow" if foe.speed else "keep.fast"
    return [
        Button(
            text("keep.destroy", **name), destroy, (foe.id,), tone="good", short=text("keep.destroy.short")
        ),
        Button(text("keep.hold", **name), hold, (foe.id,), short=text("keep.hold.short")),
        Button(
            text(speed, **name), mark, (foe.id, "speed", int(not foe.speed)), short=text(f"{speed}.short")
        ),
    ]
