from tablee.engine.events import Event, Journal
from tablee.engine.secrecy import only


def keys(journal):
    return "".join(event.key for event in journal.since())


def test_an_extract_follows_its_own_fork_of_the_log_and_is_the_readers_to_add_to():
    journal = Journal([Event("a", "T-1", {}), Event("b", "T-1", {}, only(1))])
    journal.extract(0).add(Event("x", "T-1", {}))
    fork = journal.fork()
    journal.add(Event("c", "T-1", {}, only(0)))
    fork.add(Event("d", "T-1", {}))
    assert [keys(journal.extract(seat)) for seat in (0, 1, None)] == ["ac", "ab", "a"]
    assert [keys(fork.extract(seat)) for seat in (0, 1, None)] == ["ad", "abd", "ad"]


def test_a_log_is_read_from_any_position_across_forks_that_went_their_own_way():
    journal = Journal()
    for run in ("ab", "", "c", "def"):
        parent, journal = journal, journal.fork()
        parent.add(Event("x", "T-1", {}))
        for key in run:
            journal.add(Event(key, "T-1", {}))
    assert journal.length == 6
    for start in range(8):
        assert [event.key for event in journal.since(start)] == list("abcdef"[start:])
