"""The faces of the enemies that are fought in a combat."""

from msgspec.structs import replace

from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import band_rows, ours, sentence, slashed, stat
from tablee.games.euthia.display.wording import effects_text
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.rules.guards import bounty_of
from tablee.games.euthia.state import World
from tablee.kit.cards import remembered
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words

_FRAMES = {"manifestation": "boss", "dragon": "boss"}


def reward_note(pack: Pack, words: Words, gains: str, rule: str, heading: str = "reward") -> Note:
    return Note(sentence(effects_text(pack, words, gains)), words(f"heading.{heading}"), rule=rule)


@remembered
def enemy_face(pack: Pack, words: Words, key: str, players: int = 1) -> Face:
    enemy, ranges = pack.enemies[key], pack.figures.reward_range
    notes = [reward_note(pack, words, enemy.reward, "E-68")] if enemy.reward else []
    if enemy.burst:
        notes.append(Note(words("foe.burst", n=enemy.burst), rule="E-69"))
    if enemy.gaar:
        notes.append(Note(words("foe.gaar", n=enemy.gaar), rule="E-64"))
    cards = effects_text(pack, words, f"silver {enemy.silver}, goldcard {enemy.goldcard}")
    footnotes = [
        Note(words("foe.wounds", rows=band_rows(words, enemy.wounds)), rule="E-64"),
        Note(words("foe.cards", cards=cards), rule="E-80" if players == 1 else "E-60"),
    ]
    if 0 < enemy.level <= len(ranges):
        footnotes.append(Note(words("foe.range", n=ranges[enemy.level - 1]), rule="E-68"))
    return Face(
        words(f"enemy.{key}"),
        icon("enemy", key),
        _FRAMES.get(enemy.kind, enemy.kind),
        words(f"foe.{enemy.kind}", level=enemy.level),
        (
            stat(words, "health", enemy.health + enemy.more_health[players - 1], "E-66"),
            stat(words, "wounds", slashed(enemy.wounds), "E-64"),
            stat(words, "chaos", enemy.chaos, "E-64"),
        ),
        tuple(notes),
        (*footnotes, ours(words, "card", "E-59")),
    )


def elite_face(game: World, words: Words, key: str) -> Face:
    """With the bounty on display."""
    pack = game.pack
    face, bounty = enemy_face(pack, words, key, len(game.heroes)), bounty_of(game, pack.enemies[key].level)
    note = reward_note(pack, words, pack.prizes[bounty].effects, "E-71", "bounty")
    return replace(face, notes=(note, *face.notes))
