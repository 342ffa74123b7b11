"""A slice of `benchmarks.siege`."""

from contextlib import closing

from tests.hostile.siege import Siege


def test_generated_bodies_get_past_the_door_and_meet_no_fault(site, caplog):
    with closing(Siege(site.url, site.owner_key, seed=1, games=["homm3"])) as siege:
        chosen = [
            each for each in siege.operations if each.body and each.label.startswith("POST /api/tables/{")
        ]
        for operation in chosen:
            siege.attack(operation, examples=4)
    assert all(siege.statuses[f"POST /api/tables/{{table_id}}/{each}"][200] for each in ("moves", "chat"))
    assert "Traceback" not in caplog.text
