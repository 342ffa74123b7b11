from tablee.server.bots import thinker
from tablee.server.bots.pool import Pool
from tests.server.harness import eventually, problem
from tests.server.test_bots import workers


def hint(holder):
    return holder.ask("GET", "/hint", params={"decision": holder.decision()["id"]})


def test_a_lone_person_gets_the_bots_choice_and_nothing_is_played(site):
    ann = site.table("human", "greedy").seats[0]
    before = ann.state()
    assert before["hints"]["waiting_for"] == []
    assert hint(ann).json() == {"choices": ["draw"]}
    assert ann.state() == before
    ann.play("draw")
    assert hint(ann).json() == {"choices": ["end"]}


def test_hints_between_people_are_off_until_all_agree_and_once_one_refuses(site):
    ann, bob = site.table().seats
    assert problem(hint(ann)) == (409, "hints_off")
    with bob.watching() as (tab, _):
        ann.ask("PUT", "/hint-consent").raise_for_status()
        assert tab.state()["hints"] == {"agreed": [0], "waiting_for": [1]}
    assert problem(hint(ann)) == (409, "hints_off")
    bob.ask("PUT", "/hint-consent").raise_for_status()
    site.restart()
    assert hint(ann).status_code == 200
    bob.ask("DELETE", "/hint-consent").raise_for_status()
    assert ann.state()["hints"] == {"agreed": [], "waiting_for": [0, 1]}
    assert problem(hint(ann)) == (409, "hints_off")


def test_a_hint_is_only_for_a_seats_own_open_decision(site):
    table = site.table("human", "greedy")
    asked = {"decision": table.seats[0].decision()["id"]}
    assert problem(table.spectator.ask("GET", "/hint", params=asked)) == (403, "forbidden")
    assert problem(table.host.ask("PUT", "/hint-consent")) == (403, "forbidden")
    table.seats[0].play("step")
    assert problem(table.seats[0].ask("GET", "/hint", params=asked)) == (409, "stale")


def test_a_hint_is_thought_out_once_unless_the_worker_failed(site, monkeypatch):
    answers = [["step"], thinker.WorkerError("no answer")]

    async def suggest(*_):
        if isinstance(answer := answers.pop(), Exception):
            raise answer
        return answer

    monkeypatch.setattr(Pool, "suggest", suggest)
    ann = site.table("human", "greedy").seats[0]
    assert problem(hint(ann)) == (503, "no_hint")
    assert [hint(ann).json(), hint(ann).json()] == [{"choices": ["step"]}] * 2


def test_a_hard_bot_in_thought_holds_up_no_other_bot(site):
    ann = site.table("search", "human").seats[1]
    ann.decision()
    (deep,) = workers()
    deep.suspend()
    try:
        ann.play("end")
        other = site.table("greedy", "easy")
        assert eventually(lambda: other.host.state()["outcome"])
        assert ann.state()["decision"] is None
    finally:
        deep.resume()
    assert ann.decision()["question"] == "turn"
