"""Arranges Dreadful Paths at a level of its Journey, and Rise of the Void at one of its chapters.

The functions take any arena, and so keep its real map. `Adventure` and `Campaign` are stages.

    arena = Arena("dral keleia", scenario="void")
    go_to_sheet(arena, after=3)
"""

from unittest.mock import patch

from tablee.engine.secrecy import EVERYONE, Card
from tablee.games.euthia.rules.outfit import outfit_of
from tablee.games.euthia.rules.training import learning
from tablee.games.euthia.scenarios.paths.journey import open_cards, parts_of, reveal_level
from tablee.games.euthia.scenarios.void.chapter import Chapter
from tests.euthia.fixed import pack_with
from tests.euthia.stage import WIDE, Stage
from tests.euthia.table import FIGHT_QUESTIONS

ADVENTURES = {"gate": "paths-1", "highlands": "paths-2", "marshes": "paths-3", "monastery": "paths-4"}
HEROES = ("dral", "keleia", "maeldur", "eltrea")
UNKILLABLE = 999


def team(players):
    return " ".join(HEROES[:players])


def skip_card(arena, key):
    """As if it had been accomplished, and its reward taken."""
    journey = arena.game.plot
    journey.accomplished += [
        part.id for part in parts_of(arena.game.pack)[key] if part.id not in journey.accomplished
    ]
    journey.rewarded.append(key)


def go_to_level(arena, level):
    """What the new cards put on the map comes with the hero's next choice, or with `catch_up`."""
    while arena.game.plot.level < level:
        for key in open_cards(arena.game):
            skip_card(arena, key)
        reveal_level(arena.game)
    arena.ask_again()


def catch_up(arena):
    """After a change made by hand, a choice that changes nothing lets the Journey take note."""
    arena.hero.sack.append("healing_potion")
    arena.ask_again()
    arena.play("drop:healing_potion")


def close_chapter(arena):
    """At the end of this round, whether its goal is met or not. Stops at the save sheet."""
    with patch.object(Chapter, "may_close", return_value=True):
        arena.until("close")
    arena.play("close")


def go_to_sheet(arena, after):
    """From chapter I, a round for each."""
    for number in range(2, after + 1):
        close_chapter(arena)
        arena.play(f"chapter:void{number}")
    close_chapter(arena)


def go_to_chapter(arena, number, towers="", **sheet):
    """At its first turn. V follows III. `towers` are the colours drawn; other keywords go on the sheet."""
    if number > 1:
        go_to_sheet(arena, after=min(3, number - 1))
        arena.game.sheet.towers = towers.split() or arena.game.sheet.towers
        for field, value in sheet.items():
            setattr(arena.game.sheet, field, value)
        arena.play(f"chapter:void{number}")
    arena.until("turn")


class Ordeals(Stage):
    """With combats whose result is chosen. Every die is a 6."""

    def fight(self, *ids):
        """Play these, and what follows while it is a combat, alone and using nothing."""
        if any(id.startswith("step:") for id in ids):
            self.steps()
        self.dice(*[6] * UNKILLABLE)
        self.play(*ids)
        while self.question in (*FIGHT_QUESTIONS, "aim", "invite", "hand_out"):
            self._fight_alone()
        self._dice.clear()

    def win(self, *ids):
        """Heroes come out of it with full health."""
        for hero in self.game.heroes:
            hero.board, hero.health = learning(self.game.pack, hero.board, "doom"), UNKILLABLE
        self.ask_again()
        self.fight(*ids)
        for hero in self.game.heroes:
            hero.health = outfit_of(self.game.pack, hero).max_health
        self.ask_again()

    def lose(self, *ids):
        self.wield("twig")
        self.fight(*ids)

    def die_winning(self, *ids, after=0):
        """After so many victories, a Corrupted essence joins the last blow, and its wounds are fatal."""
        hero = self.game.heroes[self.game.turn.seat]
        self.wield("twig")
        self.steps()
        self.dice(*[6] * UNKILLABLE)
        hero.health = UNKILLABLE
        hero.pouch += ["corrupted_essence"] * (after + 1)
        self.play(*ids)
        for health in (*[UNKILLABLE] * after, 1):
            while "use:corrupted_essence" not in self.offered():
                self._fight_alone()
            for foe in self.game.fight.foes:
                foe.damage = foe.health - (foe is self.game.foe)
            hero.health = health
            self.play("use:corrupted_essence")
        self.fight()

    def _fight_alone(self):
        return self.play("alone") if self.question == "invite" else self.idle()

    def foes(self):
        return [foe.key for foe in self.game.fight.foes]


class Adventure(Ordeals):
    """Only `card` is left of its level, if one is named. `tables` go to `pack_with`."""

    def __init__(self, name="gate", level=1, land="", *, card="", hero="dral", tables=None, **fields):
        super().__init__(ADVENTURES[name], hero, land, **fields)
        if tables:
            self.game.pack = pack_with(tiles={"meadow": {"group": "ordinary"}}, **tables)
        go_to_level(self, level)
        for key in open_cards(self.game) if card else ():
            if key != card:
                skip_card(self, key)
        self.ask_again()

    @property
    def done(self):
        """The cards completed in play."""
        return self.logged("journey_completed", "card")


class Campaign(Ordeals):
    """At the first turn of a chapter, on an empty map. No Fellowship card is in force."""

    def __init__(self, chapter=1, players=2, land="", *, towers="", sheet=None, **fields):
        super().__init__("void", team(players))
        go_to_chapter(self, chapter, towers, **sheet or {})
        self.game.land = WIDE | self.game.land
        self.game.team.revealed = []
        self.stack("")
        self.lay(land)
        self.give(**fields)

    @property
    def sheet(self):
        return self.game.sheet

    def put_in_force(self, card):
        self.game.team.revealed = [Card(card, "fellowship2", "fellowship2").shown_to(EVERYONE)]

    def close_offered(self):
        """Plays the round out. Whether the team is then asked to close the chapter."""
        ending = self.game.round
        while self.question not in (None, "close") and self.game.round == ending:
            self.idle()
        return self.question == "close"
