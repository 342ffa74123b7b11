"""The lobby's army builder."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from tablee.games.homm3.army.army import PRESET, Army
from tablee.games.homm3.army.checks import refusals
from tablee.games.homm3.army.form.drafts import completed, first_draft
from tablee.games.homm3.army.form.edits import edited
from tablee.games.homm3.army.form.pages import Pages, page_of
from tablee.games.homm3.army.notation import ROLES
from tablee.games.homm3.army.reading import read_army
from tablee.games.homm3.army.refusal import Refusal, UnreadableError
from tablee.games.homm3.army.writing import write_army
from tablee.games.homm3.pack import Pack
from tablee.kit.forms import Edit, Form, Objection
from tablee.kit.words import Words


def fill(pack: Pack, options: Mapping[str, str], role: str, edits: Sequence[Edit], words: Words) -> Form:
    """The preset gives an army to start from."""
    text = options[role]
    level, morale_decks = int(options["level"]), options["morale"] == "decks"
    enemy = _enemy(pack, options, role)
    try:
        army = first_draft(pack, enemy, level) if text == PRESET else read_army(pack, text)
    except UnreadableError as error:
        return Form(text, objections=(Objection(error.refusal.text(words)),))

    def objections(army: Army) -> tuple[Objection, ...]:
        found = refusals(pack, army, enemy, level=level, morale_decks=morale_decks)
        return tuple(_objection(refusal, words) for refusal in found)

    army = completed(pack, army, enemy, level)
    for edit in edits:
        is_refused = any(each.control == edit.control for each in objections(army))
        army = edited(pack, army, edit, is_refused=is_refused)
    pages = Pages(pack, words, army, morale_decks)
    return Form(write_army(pack, army), pages.summary(), pages.all(), objections(army))


def _enemy(pack: Pack, options: Mapping[str, str], role: str) -> Army:
    """What is wrong with it is for its own form to say."""
    for other in ROLES:
        if other != role and other in options:
            with suppress(UnreadableError):
                return read_army(pack, options[other])
    return Army()


def _objection(refusal: Refusal, words: Words) -> Objection:
    control = f"{refusal.field}:{refusal.args.get('id', '')}"
    return Objection(refusal.text(words), page_of(refusal.field), control)
