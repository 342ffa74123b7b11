"""Arranges a real match at a position, forces its cards, and plays it in the game's own words.

    arena = Arena("C3 o/o, D3 s soldiers=B1", hands="archer", heroes="ranger B3 health=2")
    arena.build("archer", "B2", "E")
    arena.lay("C3", "A1-A2")
    arena.end_round()
    assert arena.where("C3") is None

Spaces and cells are a column's letter and a row's number: (2, 1) is C2. A tray is named by the space on which
it began, by its `name=` or by its card. Only the set-up is replaced: play starts in phase 2 of round 1, or
with a spawn if `round` is later, and the match can be viewed, cloned and saved.
"""

from copy import copy
from unittest.mock import patch

from msgspec.structs import replace

from tablee.engine.match import Match
from tablee.engine.secrecy import Card
from tablee.games.kingdom_rush.layout import CELL_NAMES, cell_names
from tablee.games.kingdom_rush.pack import SIDE, SOLDIER, builtin_pack
from tablee.games.kingdom_rush.rules.bosses import ON_TRACK
from tablee.games.kingdom_rush.rules.decks import deck, faces_by_back
from tablee.games.kingdom_rush.rules.escort import place_escort
from tablee.games.kingdom_rush.rules.setup import SetUp
from tablee.games.kingdom_rush.rules.supply import stock_supply, take
from tablee.games.kingdom_rush.rules.trays import add_tray, find_tray, trays_at
from tablee.games.kingdom_rush.scenarios import SCENARIOS
from tablee.games.kingdom_rush.state import OFF_MAP, Hero, Stack, Tile, Tower
from tablee.kit.bits import bit_set
from tablee.kit.squares import square, square_name
from tests.support.playing import Playing

PACK = builtin_pack()
BY_ID = {scenario.id: scenario for scenario in SCENARIOS}
BACKS = {face: back for back, faces in faces_by_back(PACK).items() for face in faces}


def begin(scenario, players=2, difficulty="3-star", seed=0):
    """A match with the product's own set-up."""
    return Match.begin(BY_ID[f"kingdom-rush/{scenario}"], players, seed, {"difficulty": difficulty})


def muster(match):
    """Take the first hero, ability and spell offered, up to the first phase 2."""
    while (decision := match.decisions[0]).question != "play":
        match.play(decision.seat, decision.choices[0].id)
    return match


def space(name):
    return square(ord(name[0]) - ord("A"), int(name[1:]) - 1)


def name_of(place):
    return "board" if place == OFF_MAP else square_name(place)


def cells(names):
    """From "A1-B1"."""
    return bit_set(CELL_NAMES.index(name) for name in names.split("-") if name)


def picture(rows):
    """A whole card from its top left corner: "oo/.s"."""
    return "/".join(row.ljust(SIDE, ".") for row in [*rows.split("/"), *[""] * SIDE][:SIDE])


class Arena(Playing):
    """Lists are names between spaces, a pile's top card first. `|` parts the seats' hands.

    trays    "C3 oo/.s soldiers=A1-B1 tiles=A1-A2+C3 portal_tile=A5-B5-C5 route=2 card=ghost_1 name=x",
             "C1 boss=blackburn life=2", with a picture if wanted. A second tray on a space lies on top.
    heroes   "ranger C3 on=A1 health=2 abilities=volley+wildcat exhausted=volley seat=0 role=bench".
             `on` is the top left cell of its block. Seats follow in turn; with no space, it is on its board.
    towers   "archer B2 seat=1 flipped", already built.
    stacks   {1: "0G1 portal_2", (2, 3): "empty_card"}; `decks` puts cards on top: {"blackburn": "quash"}.
    portals  those left to destroy: the ones arranged, or else one that never comes.
    content  cards that replace the pack's: {"lives": {"blackburn_1": LifeCard(...)}}.
    Any other keyword sets a field of the state: `hearts`, `crystals`, `twist`, `wastelands`.
    """

    def __init__(
        self,
        trays="",
        *,
        scenario="5",
        map="fork",
        players=2,
        difficulty="3-star",
        hands="",
        heroes="",
        towers="",
        spells="",
        supply=None,
        stacks=None,
        decks=None,
        aside="",
        escort="",
        portals=None,
        content=None,
        round=1,
        seed=0,
        **fields,
    ):
        self.names = {}

        def arrange(step, game):
            if content:
                game.pack = replace(PACK, **{key: getattr(PACK, key) | new for key, new in content.items()})
            game.map, game.round, game.spells = map, round - 1, spells.split()
            game.hearts = PACK.difficulties[difficulty].hearts
            stock_supply(game)
            for player, hand in zip(game.players, hands.split("|"), strict=False):
                player.hand = [take(game, tower) for tower in hand.split()]
            game.towers = [_tower(game, words, marks) for words, marks in _entries(towers)]
            game.supply |= supply or {}
            for words, marks in _entries(trays):
                self.names[marks.get("name", words[0])] = _tray(game, words, marks).id
            game.heroes = [_hero(n % players, *entry) for n, entry in enumerate(_entries(heroes))]
            _force_cards(game, stacks or {}, decks or {}, aside, escort)
            arranged = sum(bool(tray.layout.level) for tray in game.trays)
            game.portals_left = (arranged or 1) if portals is None else portals
            for field, value in fields.items():
                assert field in game.__struct_fields__
                setattr(game, field, copy(value))

        with patch.object(SetUp, "start", arrange):
            self.match = begin(scenario, players, difficulty, seed)
        self.game = self.match.game

    # Reading

    def tray(self, name):
        """None once it has left the map."""
        if name in self.names:
            return find_tray(self.game, self.names[name])
        assert name in BACKS or name in PACK.bosses, f"No tray is named {name}"
        return next((tray for tray in self.game.trays if name in (tray.card, tray.boss)), None)

    def hero(self, card):
        [hero] = [hero for hero in self.game.heroes if hero.card == card]
        return hero

    def where(self, name):
        """A tray's or a hero's space; "board" for a hero off the map, None for a tray that has gone."""
        thing = self.hero(name) if name in PACK.heroes else self.tray(name)
        return thing and name_of(thing.space)

    def status(self, hero):
        """Its space and health, as in "C3 2"."""
        return f"{self.where(hero)} {self.hero(hero).health}"

    def hand(self, seat=0):
        return " ".join(sorted(self.game.players[seat].hand))

    @property
    def escort(self):
        return name_of(self.game.escort)

    @property
    def ending(self):
        return self.match.outcome and self.match.outcome.ending

    def sites(self, tower, seat=0):
        return {name_of(choice.site) for choice in self.choices(f"build:{tower}", seat)}

    def spaces(self, hero):
        """Where it may end its move or its retreat."""
        return {name_of(choice.space) for choice in self._moves(hero)}

    def blocks(self, hero, where):
        """The top left cell of each block on which it may stand there."""
        return {cell_names(each.block)[0] for each in self._moves(hero) if each.space == space(where)}

    def targets(self, seat=None):
        """The spaces of the trays that the next shot may hit."""
        return {name_of(find_tray(self.game, shot.tray).space) for shot in self._shots(seat)}

    def places(self, tray, seat=None):
        """Where the next shot may go on a tray, as in "A1-A2"."""
        id = self.tray(tray).id
        return {"-".join(cell_names(shot.cells)) for shot in self._shots(seat) if shot.tray == id}

    def _shots(self, seat):
        return self.choices("tile", seat) + self.choices("soldier", seat)

    def _moves(self, card):
        hero = self.hero(card)
        return self.choices(f"move:h{self.game.heroes.index(hero)}", hero.seat)

    # Acting

    def build(self, tower, site, facing="N", seat=0):
        self.play(f"build:{tower}:{site}:{facing}", seat=seat)

    def lay(self, tray, *places, seat=None):
        """Tiles, such as "A1-A2"."""
        for place in places:
            self.play(f"tile:t{self.tray(tray).id}:{'-'.join(cell_names(cells(place)))}", seat=seat)

    def send(self, tray, *places, seat=None):
        """Soldiers."""
        self.play(*(f"soldier:t{self.tray(tray).id}:{place}" for place in places), seat=seat)

    def fire_all(self):
        """Lay every shot that can be laid, anywhere. Gives the sizes of the tiles, and the soldiers sent."""
        laid = []
        while shots := self._shots(None):
            laid.append(shots[0])
            self.play(shots[0].id)
        tiles = sorted(shot.cells.bit_count() for shot in laid if shot.tile != SOLDIER)
        return tiles, len(laid) - len(tiles)

    def move(self, card, where, on=""):
        """A hero's move, blink or retreat. `on` is the top left cell of its block."""
        hero = self.hero(card)
        self.play(f"move:h{self.game.heroes.index(hero)}:{where}:{on}".rstrip(":"), seat=hero.seat)

    def let_play(self, bots):
        """A bot in each seat plays phase 2. Gives the choices played."""
        round, played = self.game.round, []
        while self.question == "play" and self.game.round == round:
            seat = self.decision.seat
            played.append(bots[seat].choose(self.match, seat))
            self.match.play(seat, played[-1])
        return played

    def ready(self):
        """End every volley and activation, then phase 2. Stops at the next question."""
        for seat in self.game.seats:
            if not self.game.players[seat].ready:
                self.play(*self.offered("done", seat), "ready", seat=seat)

    def end_round(self, times=1):
        """Go on to the next phase 2, or to the end, buying nothing. No other question may come up."""
        for _ in range(times):
            if self.question == "play":
                self.ready()
            if not self.ending and self.question == "buy":
                self.play("done")
            assert self.ending or self.question == "play", f"{self.question} is asked: {self.offered()}"


def _entries(text):
    """Each entry between commas, as its plain words and its `key=value` marks."""
    for entry in filter(str.strip, text.split(",")):
        words = entry.split()
        yield [word for word in words if "=" not in word], dict(w.split("=") for w in words if "=" in w)


def _tray(game, words, marks):
    place, boss = space(words[0]), marks.get("boss", "")
    for lower in trays_at(game, place):
        lower.below = not boss
    route = int(marks["route"]) if "route" in marks else None
    if route is None:
        on_track = place in game.board.tracks.get(boss, ())
        route = ON_TRACK if on_track else game.board.route_through(place)
    card = PACK.bosses[boss].lives[int(marks.get("life", 1)) - 1] if boss else marks.get("card", "0G1")
    tray = add_tray(game, card, place, route, boss)
    if words[1:]:
        tray.cells = picture(words[1])
    tray.tiles = tuple(Tile(cells(tile), "physical") for tile in marks.get("tiles", "").split("+") if tile)
    tray.damaged = sum(tile.cells for tile in tray.tiles)
    tray.soldiers, tray.portal_tile = cells(marks.get("soldiers", "")), cells(marks.get("portal_tile", ""))
    return tray


def _hero(seat, words, marks):
    def listed(key):
        return tuple(filter(None, marks.get(key, "").split("+")))

    return Hero(
        words[0],
        int(marks.get("seat", seat)),
        int(marks.get("health", PACK.heroes[words[0]].health)),
        space(words[1]) if words[1:] else OFF_MAP,
        cells(marks.get("on", "")) * cells("A1-B1-A2-B2"),
        abilities=listed("abilities") or listed("exhausted"),
        exhausted=listed("exhausted"),
        role=marks.get("role", "main"),
    )


def _tower(game, words, marks):
    return Tower(take(game, words[0]), int(marks.get("seat", 0)), space(words[1]), 0, "flipped" in words)


def _force_cards(game, stacks, decks, aside, escort):
    def face_down(faces):
        return [Card(face, f"1:{BACKS[face]}", BACKS[face]) for face in reversed(faces.split())]

    for tokens, faces in stacks.items():
        game.stacks.append(Stack(tokens if isinstance(tokens, tuple) else (tokens,), face_down(faces)))
    game.aside = face_down(aside)
    if escort:
        place_escort(game)
        game.escort = space(escort)
    for back, faces in decks.items():
        pile, forced = deck(game, back), face_down(faces)
        for card in forced:
            pile.remove(next(each for each in pile if each.face == card.face))
        pile += forced
