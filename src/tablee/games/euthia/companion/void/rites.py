"""Chapter II: what each ritual hex holds, and what may still go on it (S-188, S-190)."""

from functools import partial

from tablee.games.euthia.companion.void.notebook import Altar, VoidLedger
from tablee.games.euthia.display.icons import icon
from tablee.games.euthia.display.signs import NUMERALS
from tablee.games.euthia.pack import tagged
from tablee.games.euthia.scenarios.void.rites import fitting, needs_of
from tablee.kit.companion import Answer, Badge, Button, Field, Item, Row, Talk, Text, quoted, text

OUR_GEMS = frozenset(("ruby", "opal"))
"""The booklet does not name them. Players type the name of any gem that it leaves out."""
OTHER = "other"


def is_complete(game: VoidLedger, altar: Altar) -> bool:
    return all(altar.counts[kind] >= n for kind, n in needs_of(game).items())


def is_met(game: VoidLedger) -> bool:
    return all(is_complete(game, altar) for altar in game.altars)


def offer(game: VoidLedger, talk: Talk, place: int, kind: str) -> None:
    """One gem or essence. Only a hex's first of a kind needs a name."""
    altar = game.altars[place]
    if not _held(altar, kind):
        altar.types[kind] = _ask_type(game, talk, place, kind)
        _check_type(game, talk, place, kind)
    altar.counts[kind] += 1
    if is_complete(game, altar):
        done = sum(is_complete(game, each) for each in game.altars)
        game.emit("keep.void.rite.complete", "S-188", n=done, needed=len(game.altars))
    else:
        game.say(_lacking(game, place), "S-190")


def _check_type(game: VoidLedger, talk: Talk, place: int, kind: str) -> None:
    for name in _held(game.altars[place], kind):
        if not fitting({name}, (), _elsewhere(game, place, kind)):
            talk.doubt(text("keep.void.rite.repeated", name=quoted(_name(game, name))), "S-190")


def items(game: VoidLedger) -> list[Item]:
    return [_row(game, place) for place in range(len(game.altars))]


def _row(game: VoidLedger, place: int) -> Row:
    altar, needs, title = (
        game.altars[place],
        needs_of(game),
        text("keep.void.rite", numeral=NUMERALS[place + 1]),
    )
    badges, buttons, fields = [], [], []
    for kind, n in needs.items():
        held = _held(altar, kind)
        name = _name(game, held[0]) if held else text(f"kind.{kind}")
        badges.append(Badge(name, f"{altar.counts[kind]}/{n}"))
        if altar.counts[kind] < n:
            label = text("keep.void.rite.offer", rite=quoted(title), kind=kind)
            buttons.append(
                Button(label, offer, (place, kind), short=text("keep.void.rite.add", name=quoted(name)))
            )
        types = {"": text("keep.void.rite.none")} | {key: _name(game, key) for key in _types(game, kind)}
        fields += [
            Field(
                text(f"kind.{kind}"),
                altar.types,
                kind,
                options=types,
                then=partial(_check_type, place=place, kind=kind),
            ),
            Field(text(f"keep.void.rite.count.{kind}"), altar.counts, kind, most=n, rule="S-188"),
        ]
    is_done = is_complete(game, altar)
    return Row(
        title,
        subtitle="" if is_done else _lacking(game, place),
        icon=icon("site", "ritual"),
        state="done" if is_done else "",
        badges=badges,
        buttons=buttons,
        items=fields,
    )


def _lacking(game: VoidLedger, place: int) -> Text:
    altar, wants = game.altars[place], []
    for kind, needed in needs_of(game).items():
        held, taken = _held(altar, kind), _elsewhere(game, place, kind)
        if (n := needed - altar.counts[kind]) > 0:
            key = "same" if held else f"{kind}_but" if taken else kind
            names = tuple(quoted(_name(game, name)) for name in held or taken)
            wants.append(quoted(text(f"keep.void.rite.want.{key}", n=n, names=names)))
    return text("keep.void.rite.lacks", wants=tuple(wants))


def _ask_type(game: VoidLedger, talk: Talk, place: int, kind: str) -> str:
    types = _types(game, kind)
    free = fitting(set(types), (), _elsewhere(game, place, kind))
    answers = {
        key: Answer(
            _name(game, key), icon("item", key, game.pack) if key in game.pack.items else "", detail=detail
        )
        for key in sorted(types, key=lambda key: key not in free)
        for detail in ["" if key in free else text("keep.void.rite.taken")]
    }
    if kind == "gem":
        answers[OTHER] = Answer(text("keep.void.rite.other"), icon("sign", kind))
    picked = talk.pick(text(f"keep.void.rite.ask.{kind}"), answers, "S-190")
    return talk.words(text("keep.void.rite.name"), "S-190").capitalize() if picked == OTHER else picked


def _types(game: VoidLedger, kind: str) -> list[str]:
    named = sorted(tagged(game.pack)[kind] - OUR_GEMS)
    return list(dict.fromkeys([*named, *filter(None, (altar.types[kind] for altar in game.altars))]))


def _held(altar: Altar, kind: str) -> list[str]:
    return [altar.types[kind]] if altar.types[kind] else []


def _elsewhere(game: VoidLedger, place: int, kind: str) -> list[str]:
    return [name for n, altar in enumerate(game.altars) if n != place for name in _held(altar, kind)]


def _name(game: VoidLedger, key: str) -> Text:
    return text(f"item.{key}") if key in game.pack.items else text("companion.value", value=key)
