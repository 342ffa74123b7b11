from tests.server.harness import problem


def forecast(holder, *choices, **params):
    return holder.ask("GET", "/forecast", params={"choices": choices, **params})


def test_a_forecast_is_made_from_the_seats_view_and_plays_nothing(table):
    ann, bob = table.seats
    ann.play("draw", "end")
    bob.play("draw")
    before = bob.state()

    (answer,) = forecast(bob, "step", "with:a=1,b=2").json()

    assert answer["title"] == "Player 2: step with:a=1,b=2"
    assert answer["notes"][0]["text"] == bob.lines()[-1].split()[-1]
    assert bob.state() == before


def test_it_is_in_the_language_asked_for(table):
    assert forecast(table.seats[0], "step", lang="fr").json()[0]["title"].startswith("Joueur 1")


def test_a_gesture_that_cannot_begin_now_has_none(site, table):
    ann, bob = table.seats
    assert forecast(ann, "fly").json() == []
    assert forecast(bob, "step").json() == []


def test_a_game_may_have_none(site):
    ann = site.crew("human", "human").seats[0]
    assert forecast(ann, ann.decision()["choices"][0]["id"]).json() == []


def test_it_needs_a_seat_and_a_choice(table):
    assert problem(forecast(table.spectator, "step")) == (403, "forbidden")
    assert problem(forecast(table.seats[0])) == (400, "bad_request")
