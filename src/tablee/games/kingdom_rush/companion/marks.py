"""Telling the diagram what the table shows: icons, soldiers, heroes, and trays out of place."""

from tablee.games.kingdom_rush.companion import foes
from tablee.games.kingdom_rush.companion.arrivals import FIRST_MET, is_met
from tablee.games.kingdom_rush.companion.destruction import destroy
from tablee.games.kingdom_rush.companion.diagram import ask_space
from tablee.games.kingdom_rush.companion.heroes import hero_answers
from tablee.games.kingdom_rush.companion.notebook import (
    ESCORT,
    LILITH,
    NOWHERE,
    STORM,
    TIME_MAGES,
    Chronicle,
    Foe,
)
from tablee.games.kingdom_rush.companion.path import Space, path_of
from tablee.games.kingdom_rush.companion.printed import has_portal_cards
from tablee.games.kingdom_rush.display.icons import icon
from tablee.games.kingdom_rush.rules.escort import ESCORT_TOKEN
from tablee.kit.companion import Answer, Talk, text

MARKS = {
    "soldiers": icon("cover", "soldier"),
    "speed": icon("mark", "speed"),
    "healer": icon("mark", "healer"),
    "sharpshooter": icon("mark", "sharpshooter"),
    "haunted": icon("mark", "ghost"),
    "flight": icon("mark", "flight"),
    "portal_tile": icon("cover", "portal"),
}
"""The fields of a `Foe` that are ticked, with their pictures."""


def marks_in_use(game: Chronicle) -> list[str]:
    unused = [] if game.battle.chapter in (TIME_MAGES, STORM) else ["portal_tile"]
    unused += [mark for mark in FIRST_MET if not is_met(game, mark)]
    return [mark for mark in MARKS if mark not in unused]


def mark(game: Chronicle, talk: Talk, id: int, name: str, is_on: int) -> None:
    foe = game.battle.foes[id]
    args = foes.named(path_of(game), foe)
    setattr(foe, name, bool(is_on))
    game.emit("keep.marked" if is_on else "keep.unmarked", "", **args, mark=name)


def hold(game: Chronicle, talk: Talk, id: int) -> None:
    foe = game.battle.foes[id]
    _apply(game, talk, foe, talk.pick(text("keep.ask.hold"), _holders(game, foe), "K-35"))


def touch(game: Chronicle, talk: Talk, id: int) -> None:
    foe, answers = game.battle.foes[id], {}
    if foe.is_tray:
        answers = {
            "destroy": Answer(text("keep.destroy.short"), icon("sign", "destroyed")),
            **_holders(game, foe),
        }
        answers |= {name: _toggle(foe, name) for name in marks_in_use(game)}
    if foe.kind == "horde" and has_portal_cards(game):
        answers["portal"] = Answer(text("keep.is_portal"), foes.TRAY_ICONS["portal"])
    answers |= {
        "move": Answer(text("keep.move"), icon("sign", "move")),
        "remove": Answer(text("keep.remove")),
    }
    _apply(game, talk, foe, talk.pick(text("keep.foe", **foes.named(path_of(game), foe)), answers))


def _toggle(foe: Foe, name: str) -> Answer:
    return Answer(
        text("keep.unmark", mark=name) if getattr(foe, name) else text(f"keep.mark.{name}"), MARKS[name]
    )


def _holders(game: Chronicle, foe: Foe) -> dict[str, Answer]:
    """A hero's answer is its seat."""
    answers = {"soldiers": _toggle(foe, "soldiers")}
    for seat in hero_answers(game):
        hero = game.battle.heroes[seat]
        key = "keep.steps_off" if hero.standing_on == foe.id else "keep.steps_on"
        answers[str(seat)] = Answer(text(key, hero=hero.name), seat=seat)
    return answers


def _apply(game: Chronicle, talk: Talk, foe: Foe, change: str) -> None:
    path = path_of(game)
    name = foes.named(path, foe)
    if change in MARKS:
        mark(game, talk, foe.id, change, not getattr(foe, change))
    elif change == "destroy":
        destroy(game, talk, foe.id)
    elif change == "portal":
        foe.kind = "portal"
        game.emit("keep.placed", "", **foes.named(path, foe))
    elif change == "remove":
        foes.remove_foe(game, foe)
        game.emit("keep.removed", "", **name)
    elif change == "move":
        _put(game, talk, foe, ask_space(game, talk, text("keep.ask.move", **name)))
    else:
        hero = game.battle.heroes[int(change)]
        hero.standing_on = NOWHERE if hero.standing_on == foe.id else foe.id
        if hero.standing_on and foe.is_portal:
            talk.doubt(text("keep.doubt.portal"), "K-21")
        game.emit("keep.stands_on" if hero.standing_on else "keep.stands_off", "K-23", **name, hero=hero.name)


def place(game: Chronicle, talk: Talk, token: int, steps: int) -> None:
    battle = game.battle
    figures = [boss for boss, left in battle.lives.items() if left > 0] + [LILITH] * (
        battle.chapter == ESCORT
    )
    kinds = ["horde", *["portal"] * has_portal_cards(game), *["ghost"] * is_met(game, "haunted")]
    kinds += [figure for figure in figures if all(foe.kind != figure for foe in battle.foes.values())]
    answers = {
        kind: Answer(text(f"keep.foe.{kind}"), foes.foe_icon(game.pack, Foe(NOWHERE, kind))) for kind in kinds
    }
    kind = talk.pick(text("keep.ask.place"), answers)
    foe = foes.add_foe(game, kind, ESCORT_TOKEN if kind == LILITH else token, steps)
    game.emit("keep.placed", "", **foes.named(path_of(game), foe))


def _put(game: Chronicle, talk: Talk, foe: Foe, space: Space) -> None:
    path = path_of(game)
    lower = [each for each in foes.foes_at(game, path, space) if each is not foe]
    if lower and not (foe.flight and len(lower) == 1):
        talk.doubt(text("keep.doubt.taken"), "K-37")
    for each in lower:
        each.on_top = False
    if path.space(foe.token, space.steps) != space:
        foe.token = space.token
    foe.steps, foe.on_top = space.steps, bool(lower)
    game.emit("keep.placed", "", **foes.named(path, foe))
