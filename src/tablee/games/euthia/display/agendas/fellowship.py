"""The round's Fellowship card, and the success level with what the next one lacks (E-84, S-205)."""

from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from tablee.games.euthia.display.agendas.parts import check, medal_face
from tablee.games.euthia.display.faces import fellowship_face
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import sentence
from tablee.games.euthia.pack.scenarios import Difficulty
from tablee.games.euthia.plots import Arcana
from tablee.games.euthia.rules.fellowship.cards import card_in_force
from tablee.games.euthia.rules.fellowship.successes import LEVELS, Condition, Feats, conditions, outlook
from tablee.games.euthia.state import World
from tablee.kit.scene import Check, Meter, Note, Stat
from tablee.kit.words import Words, capital, signed


def card_meters(game: World, words: Words) -> Iterator[Meter]:
    """Its effects as numbers, and the transfers that are left."""
    if not (card := card_in_force(game)):
        return
    tokens = card.tokens
    boosts = {"health": tokens.health, "wounds": tokens.wounds, "chaos": tokens.chaos, "area": card.area}
    stats = [
        Stat(icon("sign", name), words(f"omen.{name}"), signed(n), "bad", "E-85")
        for name, n in boosts.items()
        if n
    ]
    if card.monster:
        label = words("omen.monster", level=card.monster)
        stats.append(Stat(icon("hex", f"monster{card.monster}"), label, signed(1), "bad", "E-85"))
    stats.append(
        Stat(icon("sign", "transfers"), words("omen.transfers"), str(game.team.transfers), rule="E-90")
    )
    yield Meter(replace(fellowship_face(game.pack, words, game.team.revealed[-1].face), stats=tuple(stats)))


def level_meter(game: World, words: Words) -> Meter:
    """Most scenarios end with their goal, so the level is the one that the goal would bring now."""
    feats = game.rules.feats(game)
    level, wanted = outlook(game.pack.successes[game.page], len(game.heroes), feats)
    asked = [each for each in _asked(game, wanted, feats) if each.feat != "goal"]
    checks = [_check(game, words, each) for each in asked if not (each.feat == "difficulty" and each.is_met)]
    is_barred = any(each.state == "failed" for each in checks)
    standing = "none" if not level else "reached" if game.rules.is_met(game) else "promised"
    face = replace(
        medal_face(words, level),
        title=words(f"success.{standing}", level=level),
        subtitle=""
        if level == wanted
        else words("success.barred" if is_barred else "success.next", level=wanted),
        notes=tuple(_summary(game, words, each, feats) for each in LEVELS),
    )
    # Nothing that the team does could lift the difficulty, so that list would only nag.
    return Meter(face, checks=() if any(map(_is_too_easy, asked)) else tuple(checks))


def _is_too_easy(condition: Condition) -> bool:
    return condition.feat == "difficulty" and not condition.is_met


def verdicts(game: World, words: Words) -> Iterator[Meter]:
    """Each level with all that it asked, once the game is over."""
    feats = game.rules.feats(game)
    for level in LEVELS:
        asked = _asked(game, level, feats)
        checks = tuple(
            replace(_check(game, words, each), state="done" if each.is_met else "failed") for each in asked
        )
        yield Meter(medal_face(words, level), done=all(each.is_met for each in asked), checks=checks)


def _asked(game: World, level: str, feats: Feats) -> list[Condition]:
    return conditions(game.pack.successes[game.page], len(game.heroes), level, feats)


def condition_text(words: Words, condition: Condition) -> str:
    if condition.feat == "difficulty":
        return words("feat.difficulty", name=get_args(Difficulty)[condition.needed])
    return words(f"feat.{condition.feat}", n=condition.needed)


def _check(game: World, words: Words, condition: Condition) -> Check:
    line = check(capital(condition_text(words, condition)), condition.reached, condition.needed)
    match condition.feat:
        case "difficulty":
            return Check(line.text, "done" if condition.is_met else "failed")
        case "slayers_in_a_round" if not condition.is_met:
            is_late = any(number < game.round for number in game.story(Arcana).slayers.values())
            return replace(line, state="failed") if is_late else line
    return line


def _summary(game: World, words: Words, level: str, feats: Feats) -> Note:
    text = words.all_of([condition_text(words, each) for each in _asked(game, level, feats)])
    return Note(sentence(text), medal_face(words, level).title, rule=game.pack.successes[game.page].rule)
