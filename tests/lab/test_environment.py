"""PettingZoo's own tests, on a short scenario of each game or, if thorough, on all; ours, briefly, on all."""

import os
import pickle
import subprocess
import sys
from hashlib import sha256

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import tablee
from tablee.lab.playout import MOST_DECISIONS
from tablee.lab.zoo.numbers import code
from tests.conformance.cases import THOROUGH, play_on

SHORT = {"homm3/neutrals": 1, "kingdom-rush/1": 2, "clash-of-rage/standard": 2, "euthia/3": 2}
EVERY = {scenario.id: scenario.players[-1] for scenario in tablee.scenarios()}
WHOLE = EVERY if THOROUGH else SHORT


def named(env, agent):
    return dict(zip(env.observation_names, env.observe(agent)["observation"].tolist(), strict=True))


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("scenario", WHOLE)
def test_pettingzoos_api_test_to_the_end_of_a_game(scenario, monkeypatch):
    env, outcomes = tablee.env(scenario, WHOLE[scenario]), []
    for n, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(n)
    observe = env.observe

    def watched(agent):
        observation = observe(agent)
        assert observation["observation"][-1] == 0, "Give that field more room in the game's numbers.toml"
        outcomes.append(env.match.outcome)
        return observation

    monkeypatch.setattr(env, "observe", watched)
    api_test(env, num_cycles=MOST_DECISIONS)
    assert any(outcomes)


@pytest.mark.parametrize("scenario", WHOLE)
def test_pettingzoos_seed_test(scenario):
    seed_test(lambda: tablee.env(scenario, WHOLE[scenario]), num_cycles=200 if THOROUGH else 5)


@pytest.mark.parametrize("scenario", EVERY)
def test_action_i_is_choice_i_and_no_two_choices_look_alike(scenario):
    env, twin = tablee.env(scenario, EVERY[scenario]), tablee.new_match(scenario, EVERY[scenario], seed=3)
    env.reset(seed=3)
    for turn, agent in enumerate(env.agent_iter(600 if THOROUGH else 8)):
        observation, _, is_over, _, info = env.last()
        if is_over:
            break
        seat = env.possible_agents.index(agent)
        ids = [choice.id for choice in twin.decision_for(seat).choices]
        assert np.flatnonzero(observation["action_mask"]).tolist() == list(range(len(ids)))
        assert len({row.tobytes() for row in observation["choices"][: len(ids)]}) == len(ids)
        assert info["choices"] == ids
        env.step(np.int64(turn * 7 % len(ids)))
        twin.play(seat, ids[turn * 7 % len(ids)])
    assert env.match.save() == twin.save()


@pytest.mark.parametrize("scenario", ["homm3/skirmish", "kingdom-rush/4", "clash-of-rage/6", "euthia/3"])
def test_an_observation_is_the_same_whatever_the_hidden_cards(scenario):
    env = tablee.env(scenario, EVERY[scenario])
    env.reset(seed=1)
    truth = play_on(env.match, 1, 25 if scenario.startswith("kingdom") else 90)
    env.agent_selection = env.possible_agents[truth.decisions[0].seat]
    for seat, agent in enumerate(env.possible_agents):
        env._match = truth
        seen = env.observe(agent)
        env._match = truth.redeal(seat, 5)
        assert env.match.game != truth.game
        assert all(np.array_equal(seen[key], array) for key, array in env.observe(agent).items())


def test_each_number_has_a_name_and_tells_what_the_view_does():
    env = tablee.env("homm3/skirmish")
    env.reset(seed=1)
    state, own, other = env.match.view(0).state, named(env, "seat_0"), named(env, "seat_1")
    hand, unit = state.players[0].hand, state.units[2]
    assert (own["seat"], other["seat"]) == (0, 1)
    assert (own["state.units[2].hex"], own["state.units[2].card#"]) == (unit.hex, code(unit.card))
    assert own["state.players[0].hand.count"] == other["state.players[0].hand.count"] == len(hand)
    assert own["state.players[0].hand[0]#"] == code(hand[-1].face)
    assert other["state.players[0].hand[0]#"] < 0


def test_observations_and_later_resets_are_the_same_in_another_process():
    script = """
env = tablee.env("euthia/3", 2)
env.reset(seed=1)
env.reset()
digest = sha256(repr((env.observation_names, env.choice_names)).encode())
for _ in env.agent_iter(30):
    digest.update(b"".join(array.tobytes() for array in env.last()[0].values()))
    env.step(0)
"""
    exec(script, here := {"tablee": tablee, "sha256": sha256})
    program = f"import tablee\nfrom hashlib import sha256\n{script}print(digest.hexdigest())"
    there = subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "7"})
    assert there.split()[-1].decode() == here["digest"].hexdigest()


@pytest.mark.parametrize(("scenario", "rewards"), [("kingdom-rush/1", [-1, -1]), ("homm3/skirmish", [-1, 1])])
def test_rewards_come_at_the_end(scenario, rewards):
    env, bot = (
        tablee.env(scenario, 2, {"length": "short"} if "homm3" in scenario else {}),
        tablee.bot("random", 1),
    )
    env.reset(seed=2)
    earned = [0, 0]
    for agent in env.agent_iter():
        _, reward, is_over, _, info = env.last(observe=False)
        earned[seat := env.possible_agents.index(agent)] += reward
        env.step(None if is_over else info["choices"].index(bot.choose(env.match, seat)))
    assert sorted(earned) == rewards
    assert tuple(seat for seat in (0, 1) if earned[seat] == 1) == env.match.outcome.winners


def test_an_endless_game_is_truncated(monkeypatch):
    monkeypatch.setattr("tablee.lab.zoo.environment.MOST_DECISIONS", 3)
    env = tablee.env("homm3/skirmish")
    env.reset(seed=1)
    for action in (0, 0, 0):
        env.step(action)
    assert (env.last()[1:4], env.last()[0]["action_mask"].any()) == ((0, False, True), False)


@pytest.mark.parametrize("action", [-1, 511, None, 0.5, "pass"])
def test_an_illegal_action_changes_nothing(action):
    env = tablee.env("homm3/skirmish")
    env.reset(seed=1)
    before = env.match.save()
    with pytest.raises(tablee.TableeError, match="as its action_mask shows"):
        env.step(action)
    assert env.match.save() == before


def test_a_pickled_copy_plays_the_same_scenario_once_reset():
    env = pickle.loads(
        pickle.dumps(tablee.env("kingdom-rush/2", 3, {"difficulty": "iron"}, render_mode="ansi"))
    )
    with pytest.raises(tablee.TableeError, match="call reset"):
        env.step(0)
    env.reset(seed=1)
    assert env.match.save() == tablee.new_match("kingdom-rush/2", 3, 1, {"difficulty": "iron"}).save()
    assert f"   0 {env.match.decisions[0].choices[0].id}" in env.render()


def test_a_missing_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(tablee.TableeError, match=r"pip install '\.\[pettingzoo\]'"):
        tablee.env("homm3/skirmish")
