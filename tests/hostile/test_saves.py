"""A slice of `benchmarks.tampering`, and what a player is told when an edited game goes wrong."""

from collections import Counter

import pytest

import tablee
from tablee.engine.saves import seal, unseal
from tablee.games import boxes
from tests.conformance.cases import play_on
from tests.hostile import saves
from tests.server.harness import problem


def edited(change):
    body = unseal(play_on(tablee.new_match("homm3/skirmish", seed=1), seed=1, moves=12).save())
    change(body["snapshot"])
    return seal(body)


def without_a_next_step(snapshot):
    """It shows as any other position does, and fails on the next move."""
    snapshot["stack"][-1]["then"] = "leave"


def test_edited_files_are_refused_or_played_on_without_a_fault(http, caplog):
    fates = Counter()
    for game in boxes():
        for seed in range(4):
            file, _ = saves.table_file(game, seed)
            fates[saves.try_in_library(file, seed, moves=10)] += 1
        fates[saves.try_at_table(http, file, seed, moves=2)] += 1
        fates[saves.try_at_sitting(http, saves.sitting_file(game, 0)[0], 0, taps=1)] += 1
    assert fates.keys() >= {"refused", "played"}
    assert "Traceback" not in caplog.text


def test_a_rule_that_fails_on_a_loaded_match_blames_the_save_and_changes_nothing():
    match = tablee.load(edited(without_a_next_step))
    before, decision = match.save(), match.decisions[0]
    with pytest.raises(tablee.TableeError, match=r"cannot go on from this saved game \(TypeError") as refusal:
        match.play(decision.seat, decision.choices[0].id)
    assert isinstance(refusal.value.__cause__, TypeError)
    assert (match.save(), match.decisions[0]) == (before, decision)


def test_the_moves_before_the_one_that_fails_are_kept(monkeypatch):
    def fail_half_way(game, *_):
        monkeypatch.undo()
        game.players.clear()
        raise KeyError("floor")

    match = play_on(tablee.load(edited(lambda _: None)), seed=1, moves=5)
    before = match.save()
    monkeypatch.setattr("tablee.engine.stack.answer", fail_half_way)
    with pytest.raises(tablee.TableeError, match="floor"):
        play_on(match, seed=1, moves=1)
    assert match.save() == before


def test_a_rule_that_fails_at_an_imported_table_is_not_the_servers_fault(site, caplog):
    table = site.adopt(site.upload(edited(without_a_next_step)))
    seat = next(each for each in table.seats if each.state()["decision"])
    decision = seat.decision()
    response = seat.send(decision["id"], decision["choices"][0]["id"])
    assert problem(response) == (409, "rule_failed")
    assert "if its file was edited" in response.text
    assert seat.decision() == decision
    assert "TypeError" in caplog.text
    assert "Traceback" not in caplog.text


def test_a_position_that_cannot_be_drawn_is_refused(site):
    def lose_a_hero(snapshot):
        for player in snapshot["state"]["players"]:
            player["hero"] = "nobody"

    response = site.upload(edited(lose_a_hero))
    assert problem(response) == (400, "bad_save")
    assert "cannot be shown" in response.text


def test_so_is_one_that_would_hold_the_server_up_each_time_it_is_drawn(site):
    body = unseal(tablee.new_match("homm3/adventure", seed=1).save())
    body["snapshot"]["state"]["adventure"]["last_round"] = 30_000
    assert "far larger than any game's" in site.upload(seal(body)).text
