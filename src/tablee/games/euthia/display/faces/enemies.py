"""The faces of the enemies that are fought in a combat."""

from msgspec.structs import asdict, replace

from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.signs import band_rows, sentence, slashed
from tablee.games.euthia.display.wording import effects_text, listed
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.pack.base import NO_TOKENS, Enemy, MonsterTokens
from tablee.games.euthia.rules.dice import raised
from tablee.games.euthia.rules.guards import bounty_of
from tablee.games.euthia.state import World
from tablee.games.euthia.tables import ENEMIES
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, ours
from tablee.kit.words import Words

_FRAMES = {"manifestation": "boss", "dragon": "boss"}


def reward_note(pack: Pack, words: Words, gains: str, rule: str, heading: str = "reward") -> Note:
    return Note(sentence(effects_text(pack, words, gains)), words(f"heading.{heading}"), rule=rule)


def tokens_text(words: Words, tokens: MonsterTokens) -> str:
    return listed(words, [words(f"boost.{name}", n=n) for name, n in asdict(tokens).items() if n])


@remembered
def enemy_face(pack: Pack, words: Words, key: str, players: int = 1, fellowship: bool = False) -> Face:
    enemy = pack.enemies[key]
    health = enemy.health_for(players, fellowship=fellowship)
    return _face(pack, words, key, replace(enemy, health=health), has_rivals=players > 1 and not fellowship)


def foe_face(game: World, words: Words, key: str) -> Face:
    """As the enemy is in this game."""
    return enemy_face(game.pack, words, key, len(game.heroes), game.fellowship is not None)


@remembered
def mini_boss_face(pack: Pack, words: Words, key: str, tokens: MonsterTokens) -> Face:
    """Its values include its tokens."""
    card = pack.enemies[key]
    enemy = replace(
        card,
        level=0,
        reward="",
        health=card.health_for(1, fellowship=False) + tokens.health,
        wounds=raised(card.wounds, tokens.wounds),
        chaos=card.chaos + tokens.chaos,
        gaar=card.gaar + tokens.gaar,
        goldcard=card.goldcard + tokens.goldcard,
    )
    face = _face(pack, words, key, enemy, has_rivals=False)
    notes = [Note(words("figure.mini_boss.text"), rule="S-172"), *face.notes]
    if tokens != NO_TOKENS:
        notes.append(Note(words("boost.counted", tokens=tokens_text(words, tokens)), rule="S-173"))
    return replace(face, kind="boss", subtitle=words("foe.mini_boss"), notes=tuple(notes))


def _face(pack: Pack, words: Words, key: str, enemy: Enemy, *, has_rivals: bool) -> Face:
    ranges = pack.figures.reward_range
    notes = [reward_note(pack, words, enemy.reward, "E-68")] if enemy.reward else []
    if enemy.burst:
        notes.append(Note(words("foe.burst", n=enemy.burst), rule="E-69"))
    if enemy.gaar:
        notes.append(Note(words("foe.gaar", n=enemy.gaar), rule="E-64"))
    cards = effects_text(pack, words, f"silver {enemy.silver}, goldcard {enemy.goldcard}")
    footnotes = [
        Note(words("foe.wounds", rows=band_rows(pack, words, enemy.wounds)), rule="E-64"),
        Note(words("foe.cards", cards=cards), rule="E-60" if has_rivals else "E-80"),
    ]
    if 0 < enemy.level <= len(ranges):
        footnotes.append(Note(words("foe.range", n=ranges[enemy.level - 1]), rule="E-68"))
    face = Face(
        words(f"enemy.{key}"),
        icon("enemy", key, pack),
        _FRAMES.get(enemy.kind, enemy.kind),
        words(f"foe.{enemy.kind}", level=enemy.level),
        (
            stat(words, "health", enemy.health, "E-66"),
            stat(words, "wounds", slashed(enemy.wounds), "E-64"),
            stat(words, "chaos", enemy.chaos, "E-64"),
        ),
        tuple(notes),
        (*footnotes, ours(words, "card", "E-59")),
    )
    return ENEMIES.dressed(face, pack, words.language, key)


def elite_face(game: World, words: Words, key: str) -> Face:
    """With the bounty on display."""
    pack = game.pack
    face, bounty = foe_face(game, words, key), bounty_of(game, pack.enemies[key].level)
    note = reward_note(pack, words, pack.prizes[bounty].effects, "E-71", "bounty")
    return replace(face, notes=(note, *face.notes))
