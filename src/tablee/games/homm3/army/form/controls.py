"""The builder's controls, a field at a time. Whatever an army wrongly holds is shown, so that it can go."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from tablee.games.homm3.army.army import NO_HERO, Army
from tablee.games.homm3.army.checks import NEVER_HELD, lists_of
from tablee.games.homm3.army.form.edits import MOST_COPIES
from tablee.games.homm3.army.names import plain_words
from tablee.games.homm3.army.reading import factions
from tablee.games.homm3.display.faces.cards import card_face
from tablee.games.homm3.display.faces.heroes import hero_face, morale_face
from tablee.games.homm3.display.faces.towns import building_face
from tablee.games.homm3.display.faces.units import unit_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.pack import Pack
from tablee.games.homm3.rules.buildings import acts_in_classic
from tablee.games.homm3.state import NEUTRAL
from tablee.kit.forms import Control
from tablee.kit.scene import Face, Note
from tablee.kit.words import Words


@dataclass(frozen=True)
class Controls:
    pack: Pack
    words: Words
    army: Army

    def number(self, field: str, value: int, most: int) -> Control:
        return Control(f"{field}:", self.words(f"army.field.{field}"), value, max(most, value))

    def choice(self, field: str, value: int, steps: list[str]) -> Control:
        return replace(self.number(field, value, len(steps) - 1), steps=tuple(steps))

    def heroes(self) -> list[Control]:
        return [
            _card("hero", id, hero_face(self.pack, self.words, id, "classic"), int(id == self.army.hero), 1)
            for id in self.pack.heroes
        ]

    def leaderless(self) -> list[Control]:
        chosen = self.army.faction if self.army.hero == NO_HERO else ""
        return [
            _card("faction", id, self.faction_face(id), int(id == chosen), 1) for id in factions(self.pack)
        ]

    def faction_face(self, id: str) -> Face:
        words = self.words
        notes = (Note(words("army.no_cards")),)
        return Face(
            words(f"faction.{id}"), icon("faction", id, self.pack), id, words("army.no_hero"), notes=notes
        )

    def faction_units(self) -> list[Control]:
        held, controls = dict(self.army.units or ()), []
        for id, card in self.pack.units.items():
            if card.faction == self.army.faction or (id in held and card.faction != NEUTRAL):
                sides = list(card.sides)
                side = held[id] if held.get(id) in sides else sides[0]
                face = unit_face(self.pack, self.words, id, side, "classic")
                control = _card("units", id, face, sides.index(side) + 1 if id in held else 0, len(sides))
                steps = (self.words("army.absent"), *(self.words(f"side.{each}") for each in sides))
                controls.append(replace(control, steps=steps))
        return controls

    def neutrals(self, tier: str) -> list[Control]:
        held = lists_of(self.army)["units"]
        return _by_name(
            _card(
                "units",
                id,
                unit_face(self.pack, self.words, id, NEUTRAL, "classic"),
                held.count(id),
                card.copies,
            )
            for id, card in self.pack.units.items()
            if (card.faction, card.tier) == (NEUTRAL, tier)
        )

    def cards(self, pile: str, ids: Iterable[str]) -> list[Control]:
        held = lists_of(self.army)[pile]
        return _by_name(
            _card(
                pile,
                id,
                card_face(self.pack, self.words, id, "classic"),
                held.count(id),
                MOST_COPIES if self.pack.cards[id].kind == "statistic" else self.pack.cards[id].copies,
            )
            for id in ids
        )

    def morale_cards(self, polarity: str) -> list[Control]:
        held = self.army.morale_cards
        return _by_name(
            _card(
                "morale", id, morale_face(self.pack, self.words, id, "classic"), held.count(id), card.copies
            )
            for id, card in self.pack.morale.items()
            if card.polarity == polarity and (id != NEVER_HELD or id in held)
        )

    def buildings(self) -> list[Control]:
        pack, built = self.pack, self.army.buildings
        needed = {pack.buildings[id].requires for id in built}
        return [
            _card(
                "buildings",
                id,
                replace(building_face(pack, self.words, id, "classic"), stats=()),
                int(id in built),
                1,
            )
            for id, building in pack.buildings.items()
            if (building.faction == self.army.faction and acts_in_classic(pack, id))
            or (id in built and id not in needed)
        ]


def _card(field: str, id: str, face: Face, value: int, most: int) -> Control:
    """The small print is left out: it would be most of the form's weight."""
    return Control(f"{field}:{id}", face.title, value, max(most, value), face=replace(face, footnotes=()))


def _by_name(controls: Iterable[Control]) -> list[Control]:
    return sorted(controls, key=lambda control: plain_words(control.label))
