"""The Colonies of Stampede on the map, and the fights and the food that would save them (S-42, S-43)."""

from collections.abc import Iterator

from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.maps.notes import hex_note
from tablee.games.euthia.display.wording import effects_text
from tablee.games.euthia.hexes import Hex
from tablee.games.euthia.plots import Herd
from tablee.games.euthia.rules.land import chapter_at
from tablee.games.euthia.scenarios.stampede.colonies import (
    colonies_near,
    colony_at,
    food_reward,
    tokens_to_save,
)
from tablee.games.euthia.state import World
from tablee.kit.scene import Note, Stat, Tone
from tablee.kit.words import Words


def colony_notes(game: World, words: Words, place: Hex) -> Iterator[Note]:
    pack, colony, card = game.pack, colony_at(game, place), game.pack.colonies[chapter_at(game, place)]
    if colony.saved:
        yield hex_note(pack, words, "colony.saved", "S-45")
    else:
        total = tokens_to_save(len(game.heroes))
        yield hex_note(pack, words, "colony", "S-42", n=sum(colony.tokens), total=total)
        yield hex_note(pack, words, "colony.carcass", "S-43", reward=effects_text(pack, words, card.carcass))
        for level, reward in card.trophies.items():
            text = effects_text(pack, words, reward)
            yield hex_note(pack, words, "colony.trophy", "S-43", level=level, reward=text)
    yield hex_note(pack, words, "colony.portal", "S-44", "teleport")


def colony_count(game: World, words: Words, place: Hex) -> Stat:
    colony = colony_at(game, place)
    count = f"{sum(colony.tokens)}/{tokens_to_save(len(game.heroes))}"
    tone: Tone = "good" if colony.saved else "plain"
    return Stat(icon("site", "colony"), words("colony.gauge"), count, tone, "S-45")


def meals(game: World, words: Words, place: Hex) -> Iterator[Note]:
    """What the hero who is playing could feed it."""
    if game.active is None or game.land[place].site != "colony" or colony_at(game, place).saved:
        return
    seat, number = game.active.seat, chapter_at(game, place)
    if n := sum(bool(food_reward(game, number, key)) for key in game.heroes[seat].sack):
        yield Note(words("hex.colony.meals", seat=seat, n=n), icon=icon("hex", "errand"), rule="S-43")


def protection(game: World, words: Words, place: Hex) -> tuple[Stat, ...]:
    """The mark of a monster whose defeat puts a token on a Colony."""
    ground = game.land[place]
    if not isinstance(game.plot, Herd) or not ground.monster or ground.trampled:
        return ()
    if not (near := colonies_near(game, place)):
        return ()
    label = words("hex.colony.threat", colonies=words.one_of(map(str, near)))
    return (Stat(icon("site", "colony"), label, tone="good", rule="S-42"),)
