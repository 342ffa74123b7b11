"""What the engine's contract demands of a game, at any position."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import msgspec

from tablee import Match
from tablee.engine.secrecy import includes
from tablee.engine.shapes import piles_in
from tests.conformance.cases import play_on

LOOK_AHEAD = 8


def readers(match: Match) -> list[int | None]:
    return [*range(match.players), None]


def check_decisions(match: Match) -> None:
    assert bool(match.decisions) == (match.outcome is None)
    seats = [decision.seat for decision in match.decisions]
    assert seats == [seat for seat in range(match.players) if seat in seats]
    for decision in match.decisions:
        ids = [choice.id for choice in decision.choices]
        assert all(type(each) is str for each in ids)
        assert len(set(ids)) == len(ids), f"Choices share an id: {sorted(ids)}"
        assert 1 <= len(ids) <= match.scenario.ruleset.most_choices
    if match.outcome is not None:
        assert len(match.outcome.scores) == match.players
        assert set(match.outcome.winners) <= set(range(match.players))


def check_copies(match: Match) -> None:
    """A clone and an opened save are the same match, and playing them leaves the original alone."""
    save = match.save()
    clone, opened = match.clone(), Match.load(save, {match.scenario.id: match.scenario})
    for copy in (clone, opened):
        assert copy.snapshot() == match.snapshot(), "A copy differs: does the state follow its types?"
        assert copy.decisions == match.decisions
        assert copy.game.journal.since() == match.game.journal.since()
        play_on(copy, seed=1, moves=LOOK_AHEAD)
    assert clone.snapshot() == opened.snapshot()
    assert match.save() == save, "Playing a clone changed the original"


def check_redeal(match: Match, seat: int | None) -> None:
    guess = match.redeal(seat, 1)
    assert guess.view(seat) == match.view(seat), "The view depends on hidden cards"
    assert guess.log(seat) == match.log(seat)
    assert cards_by_origin(guess) == cards_by_origin(match)
    is_forgotten = guess.redeal(seat, 2).save() == match.redeal(seat, 2).save()
    assert is_forgotten, "A redeal remembers the truth"
    check_decisions(play_on(guess, seed=1, moves=LOOK_AHEAD))


def cards_by_origin(match: Match) -> dict[str, Counter[str]]:
    cards = defaultdict(Counter)
    for pile in piles_in(match.game):
        for card in pile:
            cards[card.origin][card.face] += 1
    return cards


class CardLedger:
    """Follows a match's cards from one position to the next."""

    def __init__(self) -> None:
        self._decks: dict[str, Counter[str]] = {}
        self._seen_by: dict[str, int] = defaultdict(int)

    def follow(self, match: Match) -> None:
        """Once set-up has made a deck, none of its cards appears or vanishes."""
        decks = cards_by_origin(match)
        if decks and self._decks.keys().isdisjoint(decks):
            # A campaign's next chapter: every deck went back in the box, and set-up made new ones.
            self._decks = {}
        for origin, before in self._decks.items():
            now = decks[origin]
            assert now == before, f"{origin} lost {dict(before - now)} and gained {dict(now - before)}"
        self._decks = decks
        for pile in piles_in(match.game):
            for card in pile:
                self._seen_by[card.face] |= card.known

    def check_secrets(self, match: Match, seat: int | None) -> None:
        """Nothing sent to the seat names a card that it has never been shown and cannot trace."""
        view = match.view(seat)
        assert all(
            includes(card.known, seat) or not card.face for pile in piles_in(view.state) for card in pile
        )
        hidden = {face for face, audience in self._seen_by.items() if not includes(audience, seat)}
        hidden -= {card.face for pile in piles_in(match.game) for card in pile if includes(card.traced, seat)}
        sent = [view.state, view.step, view.decision, [event.args for event in match.log(seat)]]
        text = msgspec.json.encode(sent).decode()
        # Splitting is many times quicker than walking, but would take a key for a value.
        suspects = hidden.intersection(text.split('"'))
        leaked = suspects and suspects.intersection(texts_in(msgspec.json.decode(text)))
        assert not leaked, f"Seat {seat} can read {sorted(leaked)}"


def texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)
