"""Each side's summary."""

from collections.abc import Iterator, Mapping

from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.sides import leader_face, neutrals_face
from tablee.games.homm3.display.ways import way_of
from tablee.games.homm3.rules.escape import faces_azure
from tablee.games.homm3.rules.heroes import expert_allowance
from tablee.games.homm3.state import Heroes
from tablee.kit.scene import Panel, Stat
from tablee.kit.words import Words


def panel(game: Heroes, words: Words, seat: int, options: Mapping[str, str]) -> Panel:
    stats = tuple(_stats(game, words, seat)) if game.units else ()
    if game.players[seat].is_neutral:
        return Panel(seat, neutrals_face(game, words, options), stats, name=words("neutrals.name"))
    return Panel(seat, leader_face(game, words, seat), stats)


def _stats(game: Heroes, words: Words, seat: int) -> Iterator[Stat]:
    player = game.players[seat]
    if player.hero:
        yield from _hero_stats(game, words, seat)
    if player.stock.gold and way_of(game) == "classic":
        yield Stat(icon("sign", "gold"), words("scene.gold"), str(player.stock.gold), rule="H-94")
    if player.cubes:
        yield Stat(icon("sign", "cube"), words("scene.cubes"), str(player.cubes), rule="H-39")
    if player.is_shackled:
        yield Stat(icon("card", "shackles_of_war"), words("scene.shackled"), tone="bad", rule="H-94")
    if player.is_neutral and faces_azure(game):
        yield Stat(icon("sign", "retreat"), words("scene.no_retreat"), tone="bad", rule="H-97")
    if player.loses_hand:
        yield Stat(icon("sign", "discard"), words("scene.loses_hand"), tone="bad", rule="H-35")
    if seat == (game.order.holder if game.round else game.first_player):
        yield Stat(icon("sign", "token"), words("scene.token"), tone="good", rule="H-86")


def _hero_stats(game: Heroes, words: Words, seat: int) -> Iterator[Stat]:
    player = game.players[seat]
    uses, spells = (
        f"{player.expert_uses}/{expert_allowance(game, seat)}",
        player.spells_left + player.free_spells,
    )
    yield Stat(icon("sign", "level"), words("scene.level"), str(player.level), rule="H-2")
    yield Stat(icon("sign", "expert"), words("scene.expert_uses"), uses, rule="H-11")
    yield Stat(icon("sign", "spell"), words("scene.spells_left"), str(spells), rule="H-12")
    if boost := player.spell_boost:
        yield Stat(icon("sign", "power"), words("scene.spell_boost"), f"+{boost}", "good", "H-12")
