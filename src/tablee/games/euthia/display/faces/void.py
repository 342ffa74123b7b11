"""The faces of Rise of the Void: Legends, Magic Towers and Supreme Bosses."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from tablee.games.euthia.display.faces.enemies import foe_face, reward_note
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.wording import cost_text, listed
from tablee.games.euthia.pack import Pack
from tablee.games.euthia.scenarios.void.chapter import minions
from tablee.games.euthia.state import World
from tablee.games.euthia.tables import LEGENDS, MAGIC_TOWERS
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note, ours
from tablee.kit.words import Words


@remembered
def legend_face(pack: Pack, words: Words, key: str) -> Face:
    """Its first note is its requirement."""
    legend = pack.legends[key]
    cost = legend.cost and cost_text(pack, words, legend.cost)
    face = Face(
        words(f"legend.{key}"),
        icon("legend", key, pack),
        "quest",
        words("site.legend"),
        notes=(
            Note(
                words(f"legend.trial.{legend.trial}", cost=cost, n=legend.n, wounds=legend.wounds),
                rule="S-194",
            ),
            Note(words("legend.artefact", item=legend.artefact), words("kind.artefact"), rule="S-194"),
            reward_note(pack, words, legend.reward, "S-194"),
        ),
        footnotes=(ours(words, "card", "S-194"),),
    )
    return LEGENDS.dressed(face, pack, words.language, key)


def _minions_text(game: World, words: Words, levels: Iterable[int]) -> str:
    counts = Counter(words(f"enemy.{key}") for key in minions(game, levels))
    return listed(
        words, [words("due.several", n=n, name=name) if n > 1 else name for name, n in counts.items()]
    )


def magic_tower_face(game: World, words: Words, colour: str) -> Face:
    tower = game.pack.magic_towers[colour]
    face = Face(
        words(f"tower.{colour}"),
        icon("site", "tower"),
        "scenario",
        words("supreme.tower"),
        notes=(
            Note(
                words("supreme.tower.minions", minions=_minions_text(game, words, tower.minions)),
                rule="S-198",
            ),
            Note(words("supreme.tower.victory", figure=tower.figure), rule="S-198"),
        ),
        footnotes=(ours(words, "figure", "S-198"),),
    )
    return MAGIC_TOWERS.dressed(face, game.pack, words.language, colour)


def supreme_face(game: World, words: Words, colour: str, *, weakened: bool) -> Face:
    """The boss of the Tower of this colour."""
    tower = game.pack.magic_towers[colour]
    row = tower.green if weakened else tower.red
    face = foe_face(game, words, row[0])
    (health, *stats), notes = face.stats, list(face.notes)
    if len(row) > 1:
        health = replace(health, value=f"{len(row)}×{health.value}")
        notes.append(Note(words("supreme.row", n=len(row)), rule="S-202"))
    if tower.escort:
        notes.append(
            Note(words("supreme.escort", minions=_minions_text(game, words, tower.escort)), rule="S-202")
        )
    return replace(
        face,
        title=words(f"figure.{tower.figure}"),
        icon=icon("figure", tower.figure),
        subtitle=words("supreme.green" if weakened else "supreme.red"),
        stats=(health, *stats),
        notes=(
            *notes,
            Note(words("supreme.once"), rule="S-204"),
            reward_note(game.pack, words, tower.reward, "S-203"),
        ),
        footnotes=(Note(words("supreme.site", site=tower.site), rule="S-201"), *face.footnotes),
    )
