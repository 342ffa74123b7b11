"""The faces of obstacle tokens."""

from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.signs import small_print
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.tables import OBSTACLES
from tablee.kit.hexes import position
from tablee.kit.memory import remembered
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words


@remembered
def obstacle_face(pack: Pack, words: Words, token_id: str) -> Face:
    return Face(
        title=words(f"obstacle.{token_id}"),
        icon=icon("obstacle", token_id, pack),
        kind=token_id,
        subtitle=words("face.obstacle_size", n=len(pack.obstacles[token_id].cells)),
        notes=(
            Note(words("face.obstacle"), rule="H-20"),
            *OBSTACLES.own_notes(pack, words.language, token_id),
        ),
        footnotes=(Note(words("foot.obstacle"), rule="H-77"),),
        footprint=tuple(map(position, pack.obstacles[token_id].cells)),
    )


def fire_wall_face(words: Words) -> Face:
    return Face(
        title=words("obstacle.fire_wall"),
        icon=icon("obstacle", "fire_wall"),
        kind="fire_wall",
        subtitle=words("kind.spell"),
        notes=(Note(words("face.fire_wall"), rule="H-84"),),
        footnotes=tuple(small_print(words, "effect.fire_wall", "H-85")),
    )
