"""What the companion keeps. Cards are known only by the names that the players type."""

from msgspec import Struct, field

from tablee.engine.secrecy import Pile
from tablee.games.clash_of_rage.companion.camps import CombatTally
from tablee.games.clash_of_rage.phases import TACTICS
from tablee.games.clash_of_rage.rules.chapter import Chapter
from tablee.games.clash_of_rage.rules.special import Reward, SpecialRule
from tablee.games.clash_of_rage.rules.tactics import turn_order
from tablee.games.clash_of_rage.scenarios import BOOK
from tablee.games.clash_of_rage.state import ELVES, POINTS_TO_WIN, SideId, left_of
from tablee.games.clash_of_rage.tables import PRINTED_LIMITS
from tablee.games.clash_of_rage.troops import TYPES
from tablee.kit.companion import Notebook

NO_ONE = -2
"""In place of a seat."""
LEFT_ESMERIL = "left esmeril"


class Player(Struct):
    """What lasts from one scenario to the next."""

    clan: str = ""
    grudges: int = 0
    kept: str = ""


class Tally(Struct):
    """A side, for one scenario."""

    initiative: int = 0
    counts: dict[str, int] = {}
    spent_tokens: dict[str, int] = {}
    """By reward."""
    spent_grudges: int = 0
    role: Pile = []
    out: bool = False


class ElfType(Struct):
    cards: dict[str, str] = {}
    """By slot."""
    is_on_map: bool = True


class Ledger(Notebook, kw_only=True):
    players: list[Player] = []
    elves: list[ElfType] = field(default_factory=lambda: [ElfType() for _ in TYPES])
    winners: dict[str, int] = {}
    """Of earlier scenarios, in the order played. Each holds that scenario's reward."""
    deck: Pile = []
    """In a campaign, all the scenarios that could come before the last. Those played are passed over."""
    length: int = 0
    chapter: str = ""
    """Empty between two scenarios of a campaign."""
    tallies: list[Tally] = []
    """The Elves' is the last."""
    turn: int = 0
    """0 during set-up."""
    phase: int = TACTICS
    mover: SideId = 0
    is_committed: bool = False
    """The action at hand is past the moment for a Ritual."""
    combat: CombatTally | None = None
    corrupt: int = NO_ONE
    """Once unmasked."""
    elf_seat: int = NO_ONE
    winner: int = NO_ONE
    done: dict[str, bool] = {}
    """This scenario's one-off steps."""

    def open(self, chapter: str) -> None:
        self.chapter, self.turn, self.phase, self.mover, self.combat = chapter, 0, TACTICS, 0, None
        self.corrupt = self.elf_seat = self.winner = NO_ONE
        self.tallies = [Tally() for _ in range(len(self.names) + 1)]
        self.is_committed, self.done, self.ticked = False, {}, {}
        for elves in self.elves:
            elves.is_on_map = True

    @property
    def is_campaign(self) -> bool:
        return bool(self.deck)

    @property
    def rules(self) -> Chapter:
        return BOOK.chapters[self.chapter or Chapter.key]

    @property
    def points_to_win(self) -> int:
        return int(self.options.get("points", POINTS_TO_WIN))

    @property
    def last_turn(self) -> int | None:
        """Where the booklet sets one. The table's other limits are ours."""
        return self.pack.setups[self.chapter].turn_limit if self.chapter in PRINTED_LIMITS else None

    @property
    def played(self) -> dict[str, int]:
        return {chapter: seat for chapter, seat in self.winners.items() if seat != NO_ONE}

    @property
    def order(self) -> list[int]:
        return turn_order(self.seats, lambda seat: self.tallies[seat].initiative)

    @property
    def has_order(self) -> bool:
        """Until this turn's tactic cards are entered, `order` is only that of the seats."""
        return any(tally.initiative for tally in self.tallies)

    @property
    def active(self) -> list[SideId]:
        """The sides that take actions, in their order."""
        first = [] if self.elf_seat == NO_ONE else [ELVES]
        return [side for side in (*first, *self.order) if not self.tallies[side].out]

    @property
    def fight(self) -> CombatTally:
        assert self.combat is not None
        return self.combat

    def left_neighbour(self, seat: int) -> int:
        return left_of(seat, len(self.names))

    def rewards_of(self, side: SideId) -> list[Reward]:
        won = (BOOK.chapters[chapter].reward for chapter, seat in self.winners.items() if seat == side)
        return [] if self.tallies[side].out else [reward for reward in won if reward]

    def holds(self, side: SideId, reward: type[Reward]) -> bool:
        return any(isinstance(each, reward) for each in self.rewards_of(side))

    def in_force(self, side: SideId) -> list[SpecialRule]:
        return [self.rules, *self.rewards_of(side)]

    def tokens_left(self, side: SideId, reward: type[Reward]) -> int:
        spent = self.tallies[side].spent_tokens.get(reward.key, 0)
        return max(0, reward.tokens - spent) if self.holds(side, reward) else 0

    def spend(self, side: SideId, reward: type[Reward]) -> None:
        spent = self.tallies[side].spent_tokens
        spent[reward.key] = spent.get(reward.key, 0) + 1

    def grudges_ready(self, side: SideId) -> int:
        return 0 if side == ELVES else max(0, self.players[side].grudges - self.tallies[side].spent_grudges)

    def count(self, side: SideId, counter: str) -> int:
        return self.tallies[side].counts.get(counter, 0)

    def counts(self, counter: str) -> list[int]:
        return [self.count(seat, counter) for seat in self.seats]

    def add(self, side: SideId, counter: str, amount: int) -> None:
        self.tallies[side].counts[counter] = self.count(side, counter) + amount
