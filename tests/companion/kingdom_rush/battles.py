"""Games under way, on a box whose figures are made up for the tests."""

from tests.companion.phones import Phone

HEARTS, HEALTH = 9, 3
ANSWERS = {
    "ask.dealer": 1,
    "printed.hearts": HEARTS,
    "printed.crystals": 0,
    "printed.spells": 1,
    "printed.abilities": 1,
    "printed.portals": 2,
    "printed.wastelands": 3,
    "printed.health": HEALTH,
    "printed.length": 5,
    "printed.meets": 1,
    "printed.shared": 3,
    "printed.starting": 0,
    "printed.lilith_start": "1",
    "printed.blackburn_start": "5a",
}
"""Every route has five spaces, and all share the last three."""


def started(chapter, players=2, *, guided=True, seed=0, tokens=None, **options):
    phone = Phone.at(f"kingdom-rush/{chapter}", players, seed=seed, **options)
    return start(phone, guided=guided, tokens=tokens)


def start(phone, *, guided=True, tokens=None):
    chapter = phone.game.battle.chapter
    first_blocked = 4 if chapter == "portal-storm" else 3
    tokens = tokens or {"3": 3, "8": 5, "9": 3}.get(chapter, 2)

    def answer(question):
        key, args = question.text.key.removeprefix("keep."), question.text.args
        match key:
            case "ask.hero" if question.answers:
                return question.answers[0][0]
            case "ask.hero":
                return ("Ash", "Bo", "Cy", "Di")[args["seat"]]
            case "printed.wasteland":
                return first_blocked + args["n"] - 1
            case "printed.meets":
                return question.answers[0][0]
        return tokens if key == "printed.tokens" else ANSWERS[key]

    assert phone.enter(f"start:{int(guided)}", answer) is None
    return phone


def put(phone, space, *marks, kind="horde"):
    """Add a tray, and give its id. The space is named as on the diagram."""
    battle, first = phone.game.battle, 2 if phone.game.battle.chapter == "portal-storm" else 1
    token = first + "abcde".index(space[1:] or "a")
    phone.enter(f"place:{token}:{space[0]}", lambda question: kind)
    for mark in marks:
        phone.tap(f"touch:{battle.next_foe}", mark)
    return battle.next_foe


def end_phase(phone, *replies):
    battle = phone.game.battle
    return phone.tap(f"end_phase:{battle.round}:{battle.phase}", *replies)


def play_phase(phone, phase, *replies):
    return end_phase(phone.set("battle.phase", phase), *replies)


def advance(phone, *replies):
    return play_phase(phone, "advance", *replies).said()


def steps_left(phone):
    """To the exit, by foe."""
    return {id: foe.steps for id, foe in phone.game.battle.foes.items()}


def healths(phone):
    return [hero.health for hero in phone.game.battle.heroes]


def reminders(phone):
    """The rules that the phase's block cites."""
    return [item.rule for item in phone.screen().tabs[0].blocks[0].items if hasattr(item, "rule")]
