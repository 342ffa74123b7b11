"""The faces of the campaign: scenarios, rewards, Grudges and roles."""

from msgspec.structs import asdict

from tablee.games.clash_of_rage.board import RIFT_DISTANCE, RIFTS_EACH
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.pack import Pack
from tablee.games.clash_of_rage.rules.aftermath import CARDS_STAKED, ELF_CARDS_REMOVED
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.marching import ESCORTED_POINTS
from tablee.games.clash_of_rage.rules.routes import CRACK_COST
from tablee.games.clash_of_rage.rules.special import SpecialRule
from tablee.games.clash_of_rage.rules.wounds import AUTOMATON_HEALTH
from tablee.games.clash_of_rage.scenarios import (
    BOOK,
    alchemists,
    automaton_army,
    captive_hero,
    final_battle,
    great_epidemic,
    warrior_ritual,
)
from tablee.games.clash_of_rage.state import Realm
from tablee.games.clash_of_rage.tables import HUBS
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, ours
from tablee.kit.words import Words

CONSTANTS = {
    "staked": CARDS_STAKED,
    "removed": ELF_CARDS_REMOVED,
    "escorted": ESCORTED_POINTS,
    "crack": CRACK_COST,
    "automaton_health": AUTOMATON_HEALTH,
    "automatons": automaton_army.OWNED,
    "most_automatons": automaton_army.MOST_IN_A_TERRITORY,
    "theft": alchemists.THEFT,
    "rifts": RIFTS_EACH,
    "distance": RIFT_DISTANCE,
    "informant": captive_hero.Informant.rage,
    "garrison": final_battle.LEAST_ON_A_BUILDING,
    "crowd": great_epidemic.HEALTHY_CROWD,
    "vial": great_epidemic.VIAL_HOURGLASSES,
    "quota": warrior_ritual.QUOTA,
}


def numbers(pack: Pack, rule: SpecialRule) -> dict[str, object]:
    """Every figure that the text of a scenario or of a reward may cite. `{it}` is the rule itself."""
    return {**asdict(pack.figures), **CONSTANTS, "it": rule}


def measure(chapter: Chapter) -> str:
    """What the scenario's score counts."""
    return "points" if chapter.scoring else chapter.ending


def goal(game: Realm, words: Words) -> Note:
    return _goal(game.pack, words, game.chapter, game.points_to_win)


def goal_key(words: Words, chapter: str) -> str:
    return f"goal.{chapter}" if f"goal.{chapter}" in words else "goal.standard"


@remembered
def _goal(pack: Pack, words: Words, key: str, points: int) -> Note:
    chapter = BOOK.chapters[key]
    text = words(
        goal_key(words, key), points=points, limit=pack.setups[key].turn_limit, **numbers(pack, chapter)
    )
    return Note(text, words("heading.goal"), icon("sign", "goal"), chapter.rule)


@remembered
def scenario_face(pack: Pack, words: Words, key: str, points: int, *, in_campaign: bool) -> Face:
    chapter, setup = BOOK.chapters[key], pack.setups[key]
    notes = [_goal(pack, words, key, points)]
    special = words(f"special.{key}", **numbers(pack, chapter))
    heading, rule = ("turn", "C-10") if key == Chapter.key else ("special", chapter.rule)
    notes.append(Note(special, words(f"heading.{heading}"), icon("sign", "special"), rule))
    if garrisons := [
        words(f"garrison.{HUBS[key] if ground == 'hub' else ground}", n=count)
        for ground, count in setup.elves.items()
    ]:
        notes.append(
            Note(words("garrisons", list=garrisons), words("clan.elves"), icon("clan", "elves"), "C-7")
        )
    if chapter.reward:
        reward = reward_face(pack, words, chapter.reward.key)
        title = words("heading.reward" if in_campaign else "heading.reward.unused", reward=reward.title)
        notes.append(
            Note(reward.notes[0].text, title, reward.icon, chapter.reward.rule, muted=not in_campaign)
        )
    footnotes = [ours(words, "scenario", "C-39")]
    if (limit := f"limit.{chapter.ending}") in words:
        footnotes.insert(0, Note(words(limit, limit=setup.turn_limit), rule=chapter.limit_rule, ours=True))
    return Face(
        words(f"scenario.{key}"),
        icon("scenario", key),
        "scenario",
        notes=tuple(notes),
        footnotes=tuple(footnotes),
    )


@remembered
def reward_face(pack: Pack, words: Words, key: str) -> Face:
    reward = BOOK.rewards[key]
    return Face(
        words(f"reward.{key}"),
        icon("reward", key),
        "reward",
        words("reward"),
        notes=(Note(words(f"reward.{key}.text", **numbers(pack, reward)), rule=reward.rule),),
        footnotes=(ours(words, "reward", "C-81"),),
    )


def grudge_face(words: Words) -> Face:
    return Face(
        words("grudge"), icon("sign", "grudges"), "reward", notes=(Note(words("grudge.text"), rule="C-44"),)
    )


def role_face(game: Realm, words: Words, role: str) -> Face:
    text = words(f"role.{role}.text", limit=game.setup.turn_limit, points=game.points_to_win)
    return Face(
        words(f"role.{role}"), icon("role", role), "role", words("role"), notes=(Note(text, rule="C-57"),)
    )
