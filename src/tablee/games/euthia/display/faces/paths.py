"""The faces of Dreadful Paths: Journey cards, runestones, clues, and what stands on its map."""

from collections.abc import Iterator

from msgspec.structs import replace

from tablee.games.euthia.display.faces.enemies import foe_face, mini_boss_face
from tablee.games.euthia.display.faces.tasks import counts_deeds, task_details, task_text
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS, sentence
from tablee.games.euthia.display.wording import cost_text, effects_text
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.paths import CLUE_BONUS, JourneyCard, Reward
from tablee.games.euthia.plots import Journey
from tablee.games.euthia.scenarios.paths.bosses import FINAL_BOSS, MINI_BOSS, final_boss
from tablee.games.euthia.scenarios.paths.journey import open_parts
from tablee.games.euthia.scenarios.paths.quests import RUNESTONE
from tablee.games.euthia.state import World
from tablee.games.euthia.tables import CLUES, JOURNEYS, RUNESTONES
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, ours
from tablee.kit.words import Words

_TASK_RULES = {
    "deliver": "S-165",
    "achieve": "S-159",
    "collect": "S-167",
    "trial": "S-169",
    "runestones": "S-170",
    "mini_boss": "S-172",
    "clues": "S-174",
    "boss": "S-179",
}


def reward_text(words: Words, reward: Reward) -> str:
    return words(f"task.reward.{reward.kind}", n=reward.n)


@remembered
def journey_face(pack: Pack, words: Words, key: str) -> Face:
    card = pack.journeys[key]
    first = card.tasks[0]
    tasks = (
        Note(
            " ".join((sentence(task_text(pack, words, task)), *task_details(words, task))),
            rule=_TASK_RULES[task.kind],
        )
        for task in card.tasks
    )
    counts_afresh = any(counts_deeds(task) and task.span == "card" for task in card.tasks)
    face = Face(
        words(f"journeycard.{key}"),
        icon("enemy", first.enemy, pack) if first.enemy else icon("task", first.kind),
        "quest",
        words("task.card", numeral=NUMERALS[card.level], adventure=card.adventure),
        notes=(*tasks, *stakes(words, card)),
        footnotes=(*[Note(words("task.since"), rule="S-166")] * counts_afresh, ours(words, "card", "S-159")),
    )
    return JOURNEYS.dressed(face, pack, words.language, key)


def stakes(words: Words, card: JourneyCard) -> Iterator[Note]:
    if card.deadline:
        yield Note(words("task.deadline", n=card.deadline), words("task.heading.deadline"), rule="S-159")
    if card.reward:
        text = sentence(reward_text(words, card.reward))
        if (key := f"task.reward.{card.reward.kind}.text") in words:
            text = words(key)
        heading = words("task.heading.pickup", figure=card.pickup) if card.pickup else words("heading.reward")
        yield Note(text, heading, rule="S-180")


@remembered
def runestone_face(pack: Pack, words: Words, key: str) -> Face:
    cost = sentence(cost_text(pack, words, pack.runestones[key].cost))
    face = Face(
        words("figure.runestone"),
        icon("figure", RUNESTONE),
        "token",
        notes=(Note(cost, words("heading.asks"), rule="S-171"), Note(words("runestone.text"), rule="S-171")),
        footnotes=(ours(words, "card", "S-171"),),
    )
    return RUNESTONES.dressed(face, pack, words.language, key)


@remembered
def clue_face(pack: Pack, words: Words, key: str) -> Face:
    clue = pack.clues[key]
    face = Face(
        words("clue.title", n=clue.number),
        icon("sign", "clue"),
        "token",
        notes=(
            Note(sentence(effects_text(pack, words, clue.effects)), rule="S-175"),
            Note(words("clue.bonus", n=CLUE_BONUS), rule="S-174"),
        ),
        footnotes=(Note(words("clue.number"), rule="S-176"), ours(words, "card", "S-175")),
    )
    return CLUES.dressed(face, pack, words.language, key)


def journey_figure_face(game: World, words: Words, name: str) -> Face:
    if name == RUNESTONE:
        return runestone_face(game.pack, words, game.story(Journey).runestone)
    if name == MINI_BOSS:
        task = open_parts(game, "mini_boss")[0].task
        return mini_boss_face(game.pack, words, task.enemy, task.tokens)
    title, text = words(f"figure.{name}"), words(f"figure.{name}.text")
    if name == FINAL_BOSS:
        face = foe_face(game, words, final_boss(game))
        return replace(face, subtitle=title, notes=(Note(text, rule="S-179"), *face.notes))
    return Face(title, icon("figure", name), "ally", notes=(Note(text, rule="S-158"),))
