"""Faults of a scenario's page: its cards, its tokens, and what its special rules need."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from tablee.games.kingdom_rush.backs import HORDE_BACKS, portal_level
from tablee.games.kingdom_rush.board import Board, board_of
from tablee.games.kingdom_rush.pack import Pack, Setup
from tablee.games.kingdom_rush.tables import CHAPTERS, STORM
from tablee.kit.content import Fault, Place, fault, unknown_word

ESCORT, DUEL, TIME_MAGES = "3", "7", "10"
TOKENS_NEEDED = {ESCORT: (3,), DUEL: (1,), TIME_MAGES: (1, 2)}
ASIDE_NEEDED = {TIME_MAGES: 2, STORM: 1}
STORM_BOSSES = 2


def setup_faults(pack: Pack, sound_maps: Collection[str]) -> Iterator[Fault]:
    box: Counter[str] = Counter(twist=len(pack.twists), boss=sum(bool(b.back) for b in pack.bosses.values()))
    terrains: dict[str, set[str]] = {}
    for card in pack.hordes.values():
        box[card.back] += card.copies
        terrains.setdefault(card.back, set()).update(card.terrains)
    for id, setup in pack.setups.items():
        if (chapter := pack.base_of(id)) in CHAPTERS:
            page = _Page(pack, id, setup, chapter)
            yield from page.cards(box)
            yield from page.goal(terrains)
            if setup.map in sound_maps:
                yield from page.tokens(board_of(pack, setup.map, 0))
                yield from page.figures(board_of(pack, setup.map, 0))


@dataclass
class _Page:
    pack: Pack
    id: str
    setup: Setup
    chapter: str

    def fault(self, place: Place | str, key: str, **args: int | str) -> Fault:
        return fault("setups", self.id, place, key, **args)

    def piles(self) -> dict[Place, list[str]]:
        stacks: dict[Place, list[str]] = {
            ("stacks", n, "cards"): stack.cards.split() for n, stack in enumerate(self.setup.stacks)
        }
        return {("start",): self.setup.start.split(), ("aside",): self.setup.aside.split(), **stacks}

    def may_hold(self, place: Place, back: str) -> bool:
        if self.chapter == STORM and place[:2] == ("stacks", 0):
            return back in ("twist", "6Y")
        if back in HORDE_BACKS or back in self.setup.groups:
            return True
        is_special = back == "boss" if self.chapter == STORM else portal_level(back) > 0
        return place[0] == "stacks" and (back == "empty" or is_special)

    def cards(self, box: Counter[str]) -> Iterator[Fault]:
        groups, wanted = self.setup.groups, Counter[str]()
        for place, backs in self.piles().items():
            for back, count in Counter(backs).items():
                first = (*place, backs.index(back))
                if back not in groups and not (box[back] or back in HORDE_BACKS or portal_level(back)):
                    yield unknown_word("setups", self.id, first, back, [*list(box)[:40], *groups])
                elif self.may_hold(place, back):
                    wanted[back] += count
                else:
                    yield self.fault(first, "misplaced", back=back)
        for back, count in wanted.items():
            if back not in groups and count > box[back]:
                yield self.fault("stacks", "few_cards", back=back, n=count, held=box[back])
        mixed = Counter(back for backs in groups.values() for back in backs)
        for name, mix in groups.items():
            is_sound = all(back in HORDE_BACKS and box[back] and mixed[back] == 1 for back in mix)
            if not (is_sound and mix and len(name) == 1 and name.isupper()):
                yield self.fault(("groups", name), "group")
            # A group may be dealt the very cards that a later slot names.
            elif wanted[name] and (shared := [back for back in mix if wanted[back]]):
                yield self.fault(("groups", name), "group_shares", back=shared[0])
            elif wanted[name] > (held := sum(box[back] for back in mix)):
                yield self.fault(("groups", name), "few_cards", back=name, n=wanted[name], held=held)
        if len(self.setup.aside.split()) < (needed := ASIDE_NEEDED.get(self.chapter, 0)):
            yield self.fault("aside", "aside", n=needed)

    def goal(self, terrains: dict[str, set[str]]) -> Iterator[Fault]:
        """The cards to beat must be there, and come into play."""
        setup = self.setup
        backs = [back for stack in setup.stacks for back in stack.cards.split()]
        if self.chapter == STORM:
            if backs.count("boss") != STORM_BOSSES:
                yield self.fault("stacks", "storm_bosses", n=STORM_BOSSES)
            if setup.stacks[0].tokens != (0,):
                yield self.fault(("stacks", 0, "tokens"), "storm_deck")
        elif self.chapter not in TOKENS_NEEDED and not any(map(portal_level, backs)):
            yield self.fault("stacks", "no_portal")
        blocked = set(setup.wastelands.values())
        free = [
            back for stack in setup.stacks if not blocked & {*stack.tokens} for back in stack.cards.split()
        ]
        opened = {terrain for back in {*free, *setup.aside.split()} for terrain in terrains.get(back, ())}
        for terrain, token in setup.wastelands.items():
            stack = next((stack for stack in setup.stacks if stack.tokens == (token,)), None)
            if stack is None or not token or list(setup.wastelands.values()).count(token) > 1:
                yield self.fault(("wastelands", terrain), "wasteland", token=token)
            elif terrain not in opened:
                yield self.fault(("wastelands", terrain), "never_opened")
            elif "boss" in stack.cards.split():
                yield self.fault(("wastelands", terrain), "boss_blocked")

    def tokens(self, board: Board) -> Iterator[Fault]:
        setup, seen = self.setup, set()
        if len(setup.start.split()) != len(board.start):
            yield self.fault("start", "start_count", n=len(setup.start.split()), spaces=len(board.start))
        for rank, stack in enumerate(setup.stacks):
            for token in stack.tokens:
                if token not in board.tokens and (self.chapter, rank, token) != (STORM, 0, 0):
                    yield self.fault(("stacks", rank, "tokens"), "no_such_token", token=token, map=setup.map)
                elif token in seen:
                    yield self.fault(("stacks", rank, "tokens"), "token_twice", token=token)
                seen.add(token)
        for token in TOKENS_NEEDED.get(self.chapter, ()):
            if token not in seen:
                yield self.fault("stacks", "token_needed", token=token)

    def figures(self, board: Board) -> Iterator[Fault]:
        """Lilith and the bosses need a way to go, and a free space to start from."""
        starts = []
        if self.chapter == ESCORT and (route := board.routes.get(3)):
            starts = [route[-1]]
            if len(route) > len(self.pack.escort_actions):
                yield self.fault("map", "long_escort", n=len(route), cards=len(self.pack.escort_actions))
        elif self.chapter == DUEL and (route := board.routes.get(1)):
            if len(route) <= (ahead := self.pack.figures.iron_head_start):
                yield self.fault("map", "short_route", n=ahead + 1)
            else:
                starts = list({route[0], route[ahead]})
        elif self.chapter == TIME_MAGES:
            tracks = [board.tracks.get(mage, ()) for mage in ("old_mage", "young_mage")]
            if not all(tracks) or tracks[0][-1] != tracks[1][-1]:
                yield self.fault("map", "no_tracks")
            starts = [track[0] for track in tracks if track]
        if len({*starts, *board.start}) < len(starts) + len(board.start):
            yield self.fault("map", "crowded_start")
