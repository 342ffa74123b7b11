"""All that is done with a pack once it is accepted: the gallery, the lobby, the table and the companion."""

import tablee
from tablee import Match, TableeError
from tablee.kit.companion.showing import show_entry, show_sheet
from tablee.kit.companion.sitting import Sitting
from tablee.kit.words import LANGUAGES
from tests.companion.phones import Phone
from tests.companion.random_taps import tap_at_random
from tests.conformance import laws, scenes


def browse(box, pack, language):
    contents = box.contents
    pictures = [
        contents.picture(pack, language, table, id) for table in contents.tables for id in pack.rows(table)
    ]
    assert all(picture.face.title and picture.face.icon for picture in pictures)
    words = box.words(language, pack=pack)
    box.glossary(words, pack)
    for offering in (*box.scenarios, *box.keepers):
        for name, option in offering.using(pack).options_for(offering.players[-1]).items():
            assert option.default in option.values
            assert all(words(offering.value_key(name, value)) for value in option.values)


def _at_random(offering, pack, random, begin):
    """With any options that go together, or else with the defaults, which must."""
    players = random.choice(offering.players)
    offered = offering.using(pack).options_for(players)
    try:
        return begin(players, {name: random.choice(option.values) for name, option in offered.items()})
    except TableeError:
        return begin(players, {})


def play(scenario, pack, random, moves, stride=7):
    seed = random.randrange(1 << 30)
    match = _at_random(
        scenario, pack, random, lambda n, options: Match.begin(scenario, n, seed, options, pack)
    )
    bots = [tablee.bot(random.choice(("random", "greedy")), seed) for _ in range(match.players)]
    asked = set()
    for move in range(moves):
        laws.check_decisions(match)
        if match.outcome:
            break
        decision = match.decisions[0]
        if move % stride == 0 or decision.question not in asked:
            scenes.check_scene(match, decision.seat, random.choice(LANGUAGES))
        asked.add(decision.question)
        match.play(decision.seat, bots[decision.seat].choose(match, decision.seat))
    scenes.check_scene(match, None, random.choice(LANGUAGES))
    scenes.check_log(match, 0, random.choice(LANGUAGES))
    assert tablee.load(match.save()).game.pack == pack
    return match


def keep(keeper, pack, random, taps):
    phone = Phone(
        _at_random(
            keeper, pack, random, lambda n, options: Sitting.begin(keeper, [""] * n, options, None, 1, pack)
        )
    )
    say = phone.speaker(random.choice(LANGUAGES))
    show_sheet(keeper.sheet(phone.sitting.view(None)), say)
    for _ in range(taps):
        tap_at_random(phone, random)
        show_entry(phone.sitting.entries[-1], say, None)
