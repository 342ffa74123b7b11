"""Arranges a real match at a position, forces its dice, and plays it in the game's own words.

    arena = Arena("B2 3 raider 1 huscarl, C3 2 shining_guard", gear="raider maul")
    arena.attack("B2", "C3", dice=[1, 4])
    assert arena.at("C3") == "2 raider 1 huscarl"

A unit's name says whose it is: seats play Godleif, Steamfield, Bohorg and the Tomb unless `clans` says
otherwise. The maps are drawn in `fixed.py`, and the moves are in `table.py`. Only the set-up is replaced:
play starts with seat 0's first action, and the match can be viewed, cloned and saved.
"""

from contextlib import ExitStack
from copy import copy
from functools import wraps
from itertools import dropwhile
from unittest.mock import patch

from msgspec.structs import replace

from tablee.games.clash_of_rage.rules.control import add_automatons, add_units
from tablee.games.clash_of_rage.rules.marching import fresh_legs
from tablee.games.clash_of_rage.rules.setup import ChooseClan, SetUp
from tablee.games.clash_of_rage.rules.stones import Stones
from tablee.games.clash_of_rage.rules.turns import ActionPhase, Turn
from tablee.games.clash_of_rage.scenarios.campaign import PlayCampaign
from tablee.games.clash_of_rage.state import ELVES
from tablee.games.clash_of_rage.troops import AUTOMATON
from tablee.kit import piles
from tests.clash_of_rage.fixed import PACK, begin
from tests.clash_of_rage.table import SQUAD_OF, Table, squads, troops

CLANS = ("godleif", "steamfield", "bohorg", "tomb")
REAL_SCENARIO = PlayCampaign.next_scenario


class Arena(Table):
    """Lists are names between spaces, a pile's top card first. `|` parts the seats.

    armies     "B2 3 raider 1 automaton, A2 2 templar". There are no other Elves, but for those of Esméril.
    gear       "raider maul chain_coat, templar sling".
    rewards    "informant vials | zombify"; `gold`, `crystals`, `grudges` and `forged` give a number a seat.
    market, deck, legendaries    the first cards of each. The final battle seals the top legendaries.
    phase      1 starts with the tactic cards; 2, 3 or 4 with the seats in `order`.
    then       makes it a campaign, in which these scenarios follow before the last: "5 7".
    corrupt    the seat that has this role.
    Any other keyword sets a field of the state: `prisoner`, `portals`, `own_portals`, `quakes`, `rifts`.
    """

    def __init__(
        self,
        armies="",
        *,
        scenario="standard",
        players=None,
        clans="",
        gear="",
        rewards="",
        market="",
        deck="",
        legendaries="",
        turn=1,
        phase=2,
        then=None,
        corrupt=None,
        options=None,
        pack=PACK,
        seed=0,
        **fields,
    ):
        scenario = str(scenario)
        players = players or len(clans.split()) or (3 if scenario in ("6", "10", "11", "14") else 2)

        def take_clan(step, game):
            game.sides[step.seat].clan = (clans.split() or CLANS)[step.seat]

        def arrange(step, game):
            self.game = game
            for side, keys in zip(game.sides, rewards.split("|"), strict=False):
                side.rewards = keys.split()
            step.deploy(game)
            game.order, game.turn = list(game.seats), turn - 1
            self._post(armies)
            self._force_cards(gear, market, deck, legendaries)
            step.deal(game)
            if corrupt is not None:
                for seat, side in enumerate(game.sides[:ELVES]):
                    side.role = [replace(side.role[0], face="corrupt" if seat == corrupt else "free")]
            for field, value in fields.items():
                if field in game.__struct_fields__:
                    setattr(game, field, copy(value))
                else:
                    for side, each in zip(game.sides, value, strict=False):
                        setattr(side, field, copy(each))

        def join_turn(step, game):
            patches.close()
            flow = step.start(game)
            if phase == 1:
                return flow
            for side in game.sides[:ELVES]:
                side.tactic = [game.show(side.hand.pop())]
            first = Stones() if phase == 3 else ActionPhase(phase)
            return step.do(*dropwhile(lambda each: each != first, step.play(game).children), then=step.end)

        @wraps(REAL_SCENARIO)
        def stack_scenarios(step, game):
            log = game.campaign
            log.unused += log.deck[1:]
            log.deck[1:] = [piles.take(log.unused, key) for key in reversed([scenario, *then.split()])]
            return REAL_SCENARIO(step, game)

        with ExitStack() as patches:
            for step, method, stand_in in (
                (ChooseClan, "start", take_clan),
                (SetUp, "start", arrange),
                (Turn, "start", join_turn),
                (PlayCampaign, "next_scenario", stack_scenarios),
            ):
                patches.enter_context(patch.object(step, method, stand_in))
            mode = scenario if then is None else "campaign"
            super().__init__(begin(mode, players, seed, pack, **options or {}))

    def rearrange(self, armies):
        """Replace all who stand on the map, as an action starts."""
        self._post(armies)
        self.game.action.legs = fresh_legs(self.game, self.game.mover)
        self.ask_again()

    def _post(self, armies):
        game = self.game
        entries = [entry.split(maxsplit=1) for entry in armies.split(",") if entry.strip()]
        sides = [self.side_of(who.split()[1]) for _, who in entries]
        for side in game.side_ids if game.rules.has_bastions or ELVES in sides else game.seats:
            game.sides[side].armies, game.sides[side].automatons = {}, {}
        for seat in game.seats if game.rules.has_bastions else ():
            game.sides[seat].bastion = game.board.sites[seat]
        for side, (territory, who) in zip(sides, entries, strict=True):
            assert territory in game.board.ground
            add_units(game, side, territory, troops(who))
            add_automatons(game, side, territory, squads(who)[AUTOMATON])

    def _force_cards(self, gear, market, deck, legendaries):
        game, sealed = self.game, len(self.game.sealed)
        piles.move_all(game.sealed, game.legendaries)

        def find(card):
            return piles.take(game.legendaries if game.pack.equipment[card].legendary else game.deck, card)

        for unit, *cards in (entry.split() for entry in gear.split(",") if entry.strip()):
            game.sides[self.side_of(unit)].gear[SQUAD_OF[unit]] += [game.show(find(card)) for card in cards]
        game.market = [game.show(find(card)) for card in market.split()]
        on_top = [find(card) for card in reversed(deck.split())]
        game.market += [
            game.show(game.deck.pop()) for _ in range(game.pack.figures.market - len(game.market))
        ]
        game.deck += on_top
        game.legendaries += [find(card) for card in reversed(legendaries.split())]
        game.sealed = [game.legendaries.pop() for _ in range(sealed)]
