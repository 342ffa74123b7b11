"""Who leads each side: a hero, nobody, or the table itself."""

from collections.abc import Mapping

from tablee.games.homm3.display.faces.heroes import hero_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ways import way_of
from tablee.games.homm3.state import DEFENDER, NEUTRAL, Heroes
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words


def with_neutrals(game: Heroes, words: Words) -> Words:
    """Neutrals have no seat, and so no player's name."""
    is_neutral = game.players[DEFENDER].is_neutral
    return words.naming(DEFENDER, words("neutrals.name")) if is_neutral else words


def leader_face(game: Heroes, words: Words, seat: int) -> Face | None:
    """None until a hero is chosen."""
    player = game.players[seat]
    if player.hero:
        return hero_face(game.pack, words, player.hero, way_of(game))
    if not player.faction:
        return None
    return Face(
        title=words("leader.none"),
        icon=icon("faction", player.faction, game.pack),
        kind=player.faction,
        subtitle=words(f"faction.{player.faction}"),
        notes=(Note(words("leader.none.text"), rule="H-92"),),
    )


def neutrals_face(game: Heroes, words: Words, options: Mapping[str, str]) -> Face:
    return Face(
        title=words("neutrals.level", n=game.players[DEFENDER].level),
        icon=icon("faction", NEUTRAL, game.pack),
        kind=NEUTRAL,
        subtitle=words("neutrals.difficulty", difficulty=options["difficulty"]),
        notes=(Note(words("neutrals.conduct"), rule="H-97"),),
        footnotes=(
            Note(words("neutrals.targets"), rule="H-98"),
            Note(words("neutrals.advance"), rule="H-99", ours=True),
        ),
    )
