"""What every keeper must do, at every player count and option, under random taps."""

from random import Random

import msgspec
import pytest

from tablee import TableeError
from tablee.engine.chance import Chance
from tablee.engine.secrecy import deal_again
from tablee.engine.shapes import duplicate, piles_in
from tablee.games import keepers_by_id, scenarios_by_id
from tablee.kit.companion.showing import show_entry, show_page, show_sheet
from tablee.kit.companion.sitting import Sitting
from tablee.kit.words import LANGUAGES
from tests.companion.phones import Phone
from tests.companion.random_taps import check_links, tap_at_random
from tests.conformance.cases import THOROUGH, values_of

TAPS = 400 if THOROUGH else 25

each_keeper = pytest.mark.parametrize("keeper", keepers_by_id().values(), ids=lambda keeper: keeper.id)


def sittings(keeper):
    """At each player count: the defaults, then each other value of each option."""
    for players in keeper.players:
        offered = keeper.options_for(players).items()
        others = [
            {n: v} for n, o in offered if n not in keeper.unasked for v in values_of(o) if v != o.default
        ]
        for options in ({}, *others):
            try:
                yield Sitting.begin(keeper, [""] * players, options, seed=players)
            except TableeError:
                assert options, "The defaults must go together"


def test_every_scenario_has_a_keeper():
    assert scenarios_by_id().keys() - keepers_by_id().keys() == set()


@each_keeper
def test_every_set_up_sheet_reads_in_both_languages(keeper):
    for sitting in sittings(keeper):
        sheet = keeper.sheet(sitting.view(None))
        assert sheet.sections
        assert msgspec.json.decode(msgspec.json.encode(sheet.facts))
        for language in LANGUAGES:
            check_links(keeper, show_sheet(sheet, Phone(sitting).speaker(language)))


@each_keeper
def test_any_entry_can_be_stored_and_undone_and_no_page_tells_a_secret(keeper):
    random, cases = Random(keeper.id), list(sittings(keeper))
    for sitting in random.sample(cases, min(len(cases), 8 if THOROUGH else 1)):
        phone = Phone(sitting)
        for _ in range(TAPS):
            before = phone.sitting
            phone.seat = random.choice([None, *phone.game.seats])
            tap_at_random(phone, random)
            after = phone.sitting
            assert msgspec.json.decode(msgspec.json.encode(after.game), type=keeper.notebook) == after.game
            undone = after.undo(len(after.entries) - 1)
            assert (undone.game, undone.printed) == (before.game, before.printed)
            say = phone.speaker()
            check_links(keeper, (phone.screen(), show_entry(after.entries[-1], say, phone.seat)))
            check_secrets(after, say, phone.seat)


def check_secrets(sitting, say, seat):
    if any(piles_in(sitting.game)):
        guess = duplicate(sitting.game)
        deal_again(piles_in(guess), seat, Chance.seeded(1))
        other = Sitting(sitting.keeper, sitting.pack, sitting.key, guess, sitting.printed)
        assert show_page(other.page(seat), say) == show_page(sitting.page(seat), say)
