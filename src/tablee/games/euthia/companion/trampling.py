"""Fighting a monster that Behemoth has trampled (S-24)."""

from tablee.games.euthia.companion.ledger import Ledger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.rules.general.trampling import half_life_damage
from tablee.kit.companion import Button, Talk, text


def half_life_button() -> Button:
    return Button(text("keep.half_life"), fight_half_life, icon=icon("hex", "half-life"))


def fight_half_life(game: Ledger, talk: Talk) -> None:
    health = talk.number(text("keep.half_life.ask"), least=1, rule="S-24")
    damage = half_life_damage(health)
    game.emit("keep.half_life.damage", "S-24", n=damage, left=health - damage)
    game.emit("keep.half_life.outcome", "S-24")
