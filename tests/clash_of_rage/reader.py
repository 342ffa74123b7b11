"""What a seat reads at an arranged table, in English."""

from tablee.games.clash_of_rage.box import BOX

WORDS = BOX.words("en", ("Ada", "Bo", "Cy", "Di"))
ASKED = object()


def scene_of(table, seat=ASKED):
    return BOX.scene(table.match.view(table.asked[0] if seat is ASKED else seat), WORDS)


def action(table, choice):
    return next(each for each in scene_of(table).actions if each.choices == (choice,))


def labels(table):
    return [each.label for each in scene_of(table).actions]


def zone(scene, id):
    return next(each for each in scene.zones if each.id == id)


def notes(*parts):
    """Of faces or forecasts."""
    return [note.text for part in parts for note in part.notes]


def lines(table, key, seat=0):
    view = table.match.view(seat)
    return [BOX.narrate(event, view, WORDS) for event in table.match.log(seat) if event.key == key]
