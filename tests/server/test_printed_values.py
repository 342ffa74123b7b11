"""What a card says is asked once for the whole server."""

import pytest

from tests.server.phones import begin_sitting, host_of, import_sitting, shown

ARMOUR = "printed.keep.armour.value"


@pytest.fixture(autouse=True)
def unknown_box(site):
    with site.stopped():
        site.sql("DELETE FROM printed")


def test_it_is_known_at_once_to_a_sitting_that_is_open(site, host):
    other = begin_sitting(site)
    assert other.tap("strike").json()["question"]["is_printed"]
    with other.following() as (tab, _):
        host.enter("strike", 2, 3)
        assert shown(tab.next()["state"], ARMOUR) == 2
    other.enter("strike", 5)
    assert other.value("health") == 6


def test_it_outlasts_its_sitting_and_a_restart_and_can_be_corrected_anywhere(site, host):
    host.enter("strike", 2, 3)
    host.owner.ask("DELETE").raise_for_status()
    site.restart()
    one, other = begin_sitting(site), begin_sitting(site)
    assert other.value(ARMOUR) == 2
    one.enter(ARMOUR, to=3)
    assert other.value(ARMOUR) == 3


def test_it_is_forgotten_with_the_entry_that_asked(site, host):
    host.undo(host.enter("strike", 2, 3))
    assert host.value(ARMOUR) is None
    site.restart()
    assert host.value(ARMOUR) is None


def test_an_import_teaches_only_what_the_server_does_not_know(site, host):
    entry = host.enter("strike", 2, 3)
    file = host.export()
    host.undo(entry)
    host_of(site, import_sitting(site, file))
    assert host.value(ARMOUR) == 2
    host.enter(ARMOUR, to=4)
    assert host_of(site, import_sitting(site, file)).value(ARMOUR) == 4


def test_one_that_has_lost_its_words_stops_no_sitting(site):
    site.sql(
        """INSERT INTO printed VALUES ('duel', 'keep.gone', '{"label":{"key":"keep.gone"},"value":1}')"""
    )
    assert begin_sitting(site).value("printed.keep.gone.value") is None
