import pytest

import tablee
from tablee.server.bots.pool import Pool
from tests.server.harness import eventually, problem


@pytest.fixture(autouse=True)
def brisk_bots(monkeypatch):
    """They end each turn at once, with no process of their own."""

    async def last_choice(_, position, decision, since):
        return decision.choices[-1].id

    monkeypatch.setattr(Pool, "choose", last_choice)


def shifts(site, *seats):
    """Rivals, of whom the last seat scores most."""
    return site.adopt(site.http.post("/api/tables", json={"scenario": "crew/shifts", "seats": seats}))


def outcome(holder):
    return eventually(lambda: holder.state()["outcome"])


def exported(site, table):
    return site.http.get(f"/api/tables/{table.id}/export", headers=site.owner).content


def test_with_two_rivals_the_other_wins_at_once_and_everything_agrees(site, table):
    ana, ben = table.seats
    ana.play("step")
    decision = ana.decision()["id"]
    assert ben.resign().json() == ben.resign().json()
    site.restart()

    won = {"winners": [0], "scores": [0, 0], "ending": "resignation"}
    copy = site.adopt(site.upload(exported(site, table)))
    assert outcome(ana) == outcome(copy.host) == site.listing()[table.id]["outcome"] == won
    assert tablee.load(exported(site, table)).outcome.winners == (0,)
    result = copy.spectator.state(lang="fr")["scene"]["result"]
    assert (result["headline"], result["text"]) == ("Joueur 1 l’emporte", "Joueur 2 a abandonné.")

    assert problem(ana.send(decision, "step")) == (409, "stale")
    assert problem(ana.undo()) == (409, "cannot_undo")
    assert problem(ana.resign()) == (409, "game_over")
    again = ben.rematch().state()
    assert (again["outcome"], [seat["resigned"] for seat in again["seats"]]) == (None, [False, False])


def test_with_three_a_bot_plays_on_and_the_best_of_the_others_wins_in_its_place(site):
    ann, bob, cat = shifts(site, "human", "human", "human").seats
    cat.resign()
    assert problem(cat.hand_back(2)) == (409, "bot_plays")
    ann.play("aye", "aye", "ready")
    bob.play("ready")
    assert outcome(cat) == {"winners": [1], "scores": [1, 2, 3], "ending": "resignation"}
    assert cat.lines()[-1] == "Player 3: ready"
    assert cat.state()["scene"]["result"]["text"] == "Player 3 had resigned, and could not win."
    assert [seat["bot"] for seat in cat.rematch().state()["seats"]] == [None] * 3


def test_the_last_rival_left_wins(site):
    ann, bob, cat = shifts(site, "human", "human", "human").seats
    cat.resign()
    assert ann.state()["outcome"] is None
    bob.resign()
    assert outcome(ann)["winners"] == [0]


def test_bots_do_not_play_on_alone(site):
    ann = shifts(site, "human", "greedy", "greedy").seats[0]
    ann.resign()
    assert (outcome(ann)["winners"], ann.lines()) == ([], [])


def test_the_game_waits_for_one_who_was_only_away(site):
    ann, bob, _ = shifts(site, "human", "human", "greedy").seats
    bob.hand_to_bot(1)
    ann.resign()
    assert bob.decision()["question"] == "vote"
    assert bob.chat()[-1] == "The bot no longer plays for Player 2."


def test_a_team_wins_without_the_one_who_left_and_loses_when_all_have(site):
    ann, bob = site.crew("human", "human").seats
    bob.resign()
    ann.play("a1", "ready", "aye", "ready", "aye")
    assert outcome(bob) == {"winners": [0], "scores": [1, 1], "ending": "dusk"}

    ann, bob = ann.rematch(), bob.rematch()
    ann.play("a1")
    bob.resign()
    ann.resign()
    assert (outcome(ann)["winners"], ann.team()["moves"]) == ([], [])


@pytest.mark.parametrize(
    ("scenario", "players", "winners"),
    [
        ("homm3/adventure", 2, [1]),
        ("kingdom-rush/campaign", 1, []),
        ("clash-of-rage/campaign", 2, [1]),
        ("euthia/1", 1, []),
    ],
)
def test_every_game_shows_a_resignation_in_both_languages(site, scenario, players, winners):
    match, bot = tablee.new_match(scenario, players=players, seed=1), tablee.bot("random", seed=1)
    for _ in range(12):
        match.play(seat := match.decisions[0].seat, bot.choose(match, seat))
    table = site.adopt(site.upload(match.save()))
    table.seats[0].resign()
    for holder, lang, text in ((table.seats[0], "en", "resigned"), (table.spectator, "fr", "abandonné")):
        state = holder.state(lang=lang)
        assert (state["outcome"]["winners"], state["scene"]["actions"]) == (winners, [])
        assert text in state["scene"]["result"]["text"]
