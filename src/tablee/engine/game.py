"""The base of each game's state, and the engine's services that rules reach through it."""

from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct
from msgspec.structs import asdict

from tablee.engine.chance import Chance
from tablee.engine.events import Event, Journal, Value
from tablee.engine.secrecy import EVERYONE, Card, Pile, includes, lose_track, only
from tablee.engine.shapes import piles_in

if TYPE_CHECKING:
    from tablee.engine.match import Match, View


class Services:
    """What a match attaches to a state. None of it is a field, so none is encoded with the state.

    A game narrows `pack` and `scenario` to its own types in a subclass. A view has only those two.
    """

    __slots__ = ()

    pack: Any
    scenario: Any
    chance: Chance
    journal: Journal
    actor: int | None
    """The seat whose move is being resolved."""
    surprised: bool
    """Whether this move turned up a card that its seat did not know."""


class Game(Struct, Services, dict=True, kw_only=True, forbid_unknown_fields=True):
    """Plain data: no sets, tuple keys, `Any` or shared mutable objects. All is public but hidden cards."""

    @classmethod
    def of(cls, holder: "Match | View") -> Self:
        """The state of a match or of a view, as this game's own type."""
        state = holder.state if isinstance(holder, Struct) else holder.game
        assert isinstance(state, cls)
        return state

    def attach(self, scenario: object, pack: object, chance: Chance, journal: Journal) -> None:
        """Give it its services, so that rules can run on it."""
        self.scenario, self.pack, self.chance, self.journal = scenario, pack, chance, journal
        self.actor, self.surprised = None, False

    def become(self, fresh: Self) -> None:
        """Take all the fields of another state, as a campaign does between chapters."""
        for name, value in asdict(fresh).items():
            setattr(self, name, value)

    def emit(self, key: str, rule: str, /, **args: Value) -> None:
        self.journal.add(Event(key, rule, args))

    def whisper(self, seat: int, key: str, rule: str, /, **args: Value) -> None:
        """Log an event that only this seat may read."""
        self.journal.add(Event(key, rule, args, only(seat)))

    def tell_others(self, seat: int, key: str, rule: str, /, **args: Value) -> None:
        """Log what everyone else, spectators too, sees of something whispered to this seat."""
        self.journal.add(Event(key, rule, args, ~only(seat)))

    def show(self, card: Card, audience: int = EVERYONE) -> Card:
        """The card, now known to the audience too. Rules turn cards up only through this."""
        if not includes(card.known, self.actor):
            self.surprised = True
        return card.shown_to(audience)

    def shuffle(self, pile: Pile, pool: str) -> None:
        """Shuffle face down. Those who knew a card now know only that it is in this pool."""
        lose_track(lambda: piles_in(self), pile, pool)
        pile[:] = [card.mixed_into(pool) for card in pile]
        self.chance.shuffle(pile)
