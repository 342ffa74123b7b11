"""The Journey's level, its open cards as checklists, their deadlines, and the medal still to be had."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.agendas.clues import next_search
from tablee.games.euthia.display.agendas.parts import Dates, check, due, medal_face, stage_meter
from tablee.games.euthia.display.faces import journey_face, reward_text, task_text
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import cost_text
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.pack.paths import Task
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.scenarios.paths.bosses import FINAL_BOSS, MINI_BOSS, final_boss
from tablee.games.euthia.scenarios.paths.journey import (
    cards_of,
    deadline,
    is_accomplished,
    measured,
    medal,
    parts_of,
)
from tablee.games.euthia.scenarios.paths.quests import RUNESTONE, runestone_cost
from tablee.games.euthia.state import World
from tablee.kit.scene import Check, Face, Meter, Note
from tablee.kit.words import Words, percent

_FIGURES = {"runestones": RUNESTONE, "mini_boss": MINI_BOSS, "boss": FINAL_BOSS}


def goal(game: World, words: Words) -> str:
    return words("goal.paths.text", last=game.last_round, boss=final_boss(game))


def meters(game: World, words: Words) -> Iterator[Meter]:
    journey = game.story(Journey)
    face = Face(
        words("journey"),
        icon("scenario", game.page),
        "scenario",
        notes=(Note(words("journey.text"), rule="S-159"),),
    )
    yield stage_meter(face, journey.level)
    yield _medal(game, words)
    yield from (card_meter(game, words, key) for key in cards_of(game, journey.level))


def _medal(game: World, words: Words) -> Meter:
    medals = game.pack.paths.medals
    name = medal(game.pack.paths, game.round)
    notes = (
        Note(words("medal.text", n=last), medal_face(words, each).title, rule="S-155")
        for each, last in medals.items()
    )
    title = next(
        (words("medal.until", level=name, n=last) for each, last in medals.items() if each == name), ""
    )
    return Meter(replace(medal_face(words, name), title=title or words("medal.none"), notes=tuple(notes)))


def card_meter(game: World, words: Words, key: str) -> Meter:
    journey, card = game.story(Journey), game.pack.journeys[key]
    face, is_taken = journey_face(game.pack, words, key), key in journey.rewarded
    checks = [
        line
        for id, task in parts_of(game.pack)[key]
        for line in _checks(game, words, task, id in journey.accomplished)
    ]
    if card.pickup:
        checks.append(check(words("journey.pickup", figure=card.pickup), is_taken))
        if card.pickup not in game.figures:
            face = replace(
                face, notes=(*face.notes, Note(words("awaited.landmark", figure=card.pickup), rule="S-158"))
            )
    subtitle = words("journey.prize", reward=reward_text(words, card.reward)) if card.reward else ""
    if card.deadline and not is_accomplished(game, key):
        last = words("journey.by", n=journey.revealed_in + card.deadline)
        checks.insert(0, Check(last, "remark", icon=icon("sign", "deadline")))
    return Meter(
        replace(face, subtitle=subtitle), done=is_taken, cell=_place(game, key), checks=tuple(checks)
    )


def _checks(game: World, words: Words, task: Task, is_done: bool) -> Iterator[Check]:
    journey, text = game.story(Journey), task_text(game.pack, words, task)
    if is_done:
        yield check(text, done=True)
        return
    match task.kind:
        case "achieve":
            yield check(text, measured(game, task), task.least)
        case "runestones":
            yield check(text, journey.runestones_done, task.least)
            if journey.runestone:
                price = words("journey.stone", cost=cost_text(game.pack, words, runestone_cost(game)))
                yield Check(price, "remark", icon=icon("figure", RUNESTONE))
        case "clues":
            bonus, chance = next_search(game)
            yield check(text, journey.leads, task.least)
            odds = words("journey.search", bonus=bonus, chance=percent(words, chance))
            yield Check(odds, "remark", icon=icon("sign", "dice"))
        case "mini_boss" if task.measure and MINI_BOSS not in game.figures:
            yield replace(check(text, measured(game, task), task.least), state="open")
        case _:
            yield Check(text)


def _place(game: World, key: str) -> Hex:
    """Where the hero is to go next for this card, if one hex says it."""
    card = game.pack.journeys[key]
    names = [name for task in card.tasks for name in (_FIGURES.get(task.kind), *task.sites)]
    wanted = [card.pickup] if is_accomplished(game, key) else names
    return next((game.figures[name] for name in wanted if name and name in game.figures), "")


def dates(game: World, words: Words) -> Dates:
    if last := deadline(game):
        yield last, due(words, "deadline", icon("sign", "deadline"), "S-159")
    for name, last in game.pack.paths.medals.items():
        yield last, due(words, "medal", icon("sign", "medal"), "S-155", level=name)
