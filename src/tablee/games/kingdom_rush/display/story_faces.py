"""The faces of what a scenario brings: twists, action cards, Lilith, and the campaign's chapters."""

from collections.abc import Iterator

from tablee.games.kingdom_rush.display.foe_faces import effects_text
from tablee.games.kingdom_rush.display.icons import icon, stat
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.rules.twists import RULES
from tablee.games.kingdom_rush.scenarios import CHAPTERS
from tablee.games.kingdom_rush.scenarios.campaign import RULE as CAMPAIGN
from tablee.games.kingdom_rush.state import CampaignLog
from tablee.games.kingdom_rush.tables import BOSS_ACTIONS, ESCORT_ACTIONS, TWISTS
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, ours
from tablee.kit.words import Words


@remembered
def twist_face(pack: Pack, words: Words, id: str) -> Face:
    twist = pack.twists[id]
    rule = RULES[twist.effect]
    notes = [Note(words(f"twist_effect.{twist.effect}", kind=twist.towers), rule=rule)]
    if twist.cancel_price is not None:
        notes.append(
            Note(words("face.cancel", n=twist.cancel_price), icon=icon("sign", "crystals"), rule=rule)
        )
    face = Face(
        words(f"twist.{id}"), icon("twist", id, pack), "twist", words("kind.twist"), notes=tuple(notes)
    )
    return TWISTS.dressed(face, pack, words.language, id)


@remembered
def boss_action_face(pack: Pack, words: Words, id: str) -> Face:
    card = pack.boss_actions[id]
    figure = pack.bosses[card.boss].figure
    face = Face(
        title=words(f"boss_action.{id}"),
        icon=icon("boss", figure, pack),
        kind="boss",
        subtitle=words(f"boss.{figure}"),
        notes=(Note(effects_text(words, card.effects), rule="K-117"),),
        footnotes=(ours(words, "action", "K-117"),),
    )
    return BOSS_ACTIONS.dressed(face, pack, words.language, id)


@remembered
def escort_action_face(pack: Pack, words: Words, id: str) -> Face:
    effect, amount = pack.escort_actions[id].effect, pack.escort_actions[id].amount
    face = Face(
        title=words(f"escort.{effect}"),
        icon=icon("escort", effect),
        kind="escort",
        subtitle=words("hero.lilith"),
        notes=(Note(words(f"escort.{effect}.text", n=amount), rule="K-118"),),
        footnotes=(ours(words, "action", "K-118"),),
    )
    return ESCORT_ACTIONS.dressed(face, pack, words.language, id)


@remembered
def escort_face(pack: Pack, words: Words) -> Face:
    cards = [escort_action_face(pack, words, id) for id in pack.escort_actions]
    return Face(
        title=words("hero.lilith"),
        icon=icon("sign", "escort"),
        kind="escort",
        subtitle=words("kind.escort"),
        notes=(
            Note(words("face.escort"), rule="K-67"),
            Note(words("face.escort_blocked", n=pack.figures.blocked_hearts), rule="K-68"),
        ),
        footnotes=(
            *(Note(card.notes[0].text, card.title, card.icon, "K-118") for card in cards),
            ours(words, "action", "K-118"),
        ),
    )


def iron_rule(pack: Pack, words: Words, chapter: str) -> str:
    return words(f"iron.{chapter}", n=pack.figures.iron_head_start)


def chapter_face(pack: Pack, words: Words, number: int, log: CampaignLog, *, is_open: bool) -> Face:
    key = CHAPTERS[number - 1].key
    stats = []
    if best := log.best.get(key):
        stats.append(stat(words, "best", words(f"difficulty.{best}"), CAMPAIGN, "good", "victory"))
    if attempts := log.attempts.get(key):
        stats.append(stat(words, "attempts", attempts, CAMPAIGN))
    if not is_open:
        stats.append(stat(words, "locked", "", CAMPAIGN))
    return Face(
        title=words(f"chapter.{key}"),
        icon=icon("chapter", key),
        kind="chapter",
        subtitle=words("face.chapter", n=number),
        stats=tuple(stats),
        notes=tuple(
            Note(text, icon=icon("sign", "unlocks"), rule="K-56", muted=not is_open)
            for text in unlocks(pack, words, number)
        ),
        footnotes=(
            Note(words(f"scenario.{key}.blurb"), rule="K-56"),
            Note(
                iron_rule(pack, words, key),
                words("difficulty.iron"),
                icon("sign", "iron"),
                "K-107",
                ours=True,
            ),
            ours(words, "map", "K-119"),
        ),
    )


def unlocks(pack: Pack, words: Words, number: int) -> Iterator[str]:
    """What the team may use there, and not in the chapter before."""
    if number == 1:
        return
    before, setup = (pack.setups[chapter.key] for chapter in CHAPTERS[number - 2 : number])
    if setup.ability_tier > before.ability_tier:
        yield words("unlock.abilities", n=setup.ability_tier)
    if setup.spell_tier > before.spell_tier:
        yield words("unlock.spells", n=setup.spell_tier)
    for branch in setup.branches:
        if branch not in before.branches:
            yield words("unlock.towers", branch=branch)
    for id, hero in pack.heroes.items():
        if hero.first_scenario == number:
            yield words("unlock.hero", hero=id)
