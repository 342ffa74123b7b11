"""Each seat's summary."""

from tablee.games.kingdom_rush.display.icons import icon, stat
from tablee.games.kingdom_rush.display.ids import panel_id
from tablee.games.kingdom_rush.display.team_faces import (
    hero_now,
)
from tablee.games.kingdom_rush.pack import Pack
from tablee.games.kingdom_rush.state import Kingdom, Volley
from tablee.kit.memory import remembered
from tablee.kit.scene import Panel, Stat
from tablee.kit.words import Words


def panel(game: Kingdom, words: Words, seat: int) -> Panel:
    hero = next((hero for hero in game.heroes if hero.seat == seat and hero.role == "main"), None)
    if hero is None:
        return Panel(seat, None, id=panel_id(seat))
    face = hero_now(game, words, hero)
    stats = [face.stats[0], stat(words, "hand", len(game.players[seat].hand), "K-8")]
    stats += [_ability_stat(game.pack, words, each, each in hero.exhausted) for each in hero.abilities]
    return Panel(seat, face, tuple(stats), panel_id(seat), _state(game, words, seat))


@remembered
def _ability_stat(pack: Pack, words: Words, ability: str, is_spent: bool) -> Stat:
    label = words("stat.ability.exhausted" if is_spent else "stat.ability.ready", ability=ability)
    picture = icon("sign", "exhausted") if is_spent else icon("ability", ability, pack)
    return Stat(picture, label, tone="bad" if is_spent else "good", rule="K-26")


def _state(game: Kingdom, words: Words, seat: int) -> str:
    player = game.players[seat]
    if game.phase != 2:
        return ""
    if isinstance(player.task, Volley):
        return words(f"state.{player.task.by}")
    return words("state.hero" if player.task else "state.ready" if player.ready else "state.playing")
