"""Each seat's panel: what everyone sees of a hero."""

from tablee.games.euthia.display.belongings.purse import wealth
from tablee.games.euthia.display.faces import hero_face
from tablee.games.euthia.display.icons import icon, stat
from tablee.games.euthia.display.mates import has_played
from tablee.games.euthia.rules.hands import cards_held
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.scoring import tallies
from tablee.games.euthia.state import World
from tablee.games.euthia.vocabulary import CARD_KINDS
from tablee.kit.scene import Panel, Stat
from tablee.kit.words import Words


def panel(game: World, words: Words, seat: int) -> Panel:
    hero = game.heroes[seat]
    if not hero.name:
        return Panel(seat, None)
    health = f"{hero.health}/{outfit_of(game.pack, hero).max_health}"
    score = sum(tallies(game, seat).values())
    stats = (
        stat(words, "health", health, "E-45"),
        *wealth(game, words, seat),
        *(stat(words, kind, cards_held(hero, kind), "E-58") for kind in CARD_KINDS),
        Stat(icon("hex", "score"), words("purse.score"), str(score), rule="E-78"),
    )
    state = words("purse.played") if has_played(game, seat) else ""
    return Panel(seat, hero_face(game.pack, words, hero.name), stats, state=state)
