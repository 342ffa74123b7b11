"""The outlook in words: what phases 3 and 4 would do to each tray and hero, if all were ready now."""

from collections.abc import Iterator, Mapping

from tablee.games.kingdom_rush.display.icons import icon, stat
from tablee.games.kingdom_rush.display.ids import ESCORT, cell_ids, hero_piece, tray_id
from tablee.games.kingdom_rush.display.omens import Omen, read_omens
from tablee.games.kingdom_rush.rules.outlook import outlook as rehearsed
from tablee.games.kingdom_rush.state import Kingdom, Tray
from tablee.kit.scene import Fate, Note, Outlook, Stat
from tablee.kit.squares import square_name
from tablee.kit.words import Words, signed

_TOLD = (
    "life_lost",
    "boss_beaten",
    "destroyed",
    "healed",
    "hastened",
    "took_off",
    "held",
    "boss_acted",
    "advanced",
    "leapt",
    "landed",
    "escaped",
    "broke_through",
)


def outlook(game: Kingdom, words: Words) -> Outlook:
    after, events = rehearsed(game)
    omens = list(read_omens(game, events))
    told = [omen for omen in omens if omen.key in _TOLD]
    fates = [_tray_fate(words, tray, told, omens) for tray in game.trays]
    fates += [*_hero_fates(game, words, omens), *_escort_fates(words, omens)]
    wins = not after.ending and game.rules.is_won(after) and all(omen.sure for omen in omens)
    return Outlook(
        words("outlook.title"), tuple(fates), tuple(_summary(words, omens, wins)), _warning(words, omens)
    )


def _tray_fate(words: Words, tray: Tray, told: list[Omen], omens: list[Omen]) -> Fate:
    id, own = tray_id(tray.id), [omen for omen in told if omen.facts.get("tray") == tray.id]
    if not own:
        defeat = _defeat(omens)
        key = "fate.stays" if defeat is None else "fate.too_late" if defeat.sure else "fate.unknown"
        badge = "?" if key == "fate.unknown" else ""
        # Nothing holds a tray whose turn never comes, so it must not be marked as held.
        return Fate(id, "held" if defeat is None else "moves", words(key), badge=badge, rule="K-36")
    last = {omen.key: omen for omen in own}
    stops = [omen.facts.get("to", omen.facts.get("exit")) for omen in own]
    path = cell_ids([tray.space, *(stop for stop in stops if stop is not None)])
    is_out = "escaped" in last or "broke_through" in last
    if "boss_acted" in last:
        own = own[: own.index(last["boss_acted"]) + 1]
    text = " ".join(_sentence(words, tray, omen) for omen in own)
    is_sure = all(omen.sure for omen in own)
    if not is_sure and "boss_acted" not in last:
        text = words("fate.likely", text=text)
    badge, rule = _badge(last), own[-1].rule
    if badge and not is_sure:
        badge += "?"
    if "destroyed" in last or "boss_beaten" in last:
        return Fate(id, "destroyed", text, (), badge, rule, not is_sure)
    if len(path) > 1:
        return Fate(id, "escapes" if is_out else "moves", text, path, badge, rule, not is_sure)
    return Fate(id, "hurt" if "life_lost" in last else "held", text, (), badge, rule, not is_sure)


def _sentence(words: Words, tray: Tray, omen: Omen) -> str:
    if omen.key == "destroyed" and tray.layout.haunted:
        return words("fate.haunted")
    facts = {**omen.facts, "to": square_name(omen.facts["to"])} if "to" in omen.facts else omen.facts
    return words(f"fate.{omen.key}", **facts)


def _badge(last: Mapping[str, Omen]) -> str:
    if "broke_through" in last:
        return "!"
    if "escaped" in last:
        return signed(-last["escaped"].facts["hearts"])
    if "destroyed" in last and (crystals := last["destroyed"].facts["crystals"]):
        return signed(crystals)
    return signed(-1) if "life_lost" in last else ""


def _hero_fates(game: Kingdom, words: Words, omens: list[Omen]) -> Iterator[Fate]:
    for hero in game.heroes:
        wounds = [omen for omen in omens if omen.key == "hero_wounded" and omen.facts["hero"] == hero.card]
        if wounds:
            text = words("fate.hurt" if wounds[-1].facts["health"] else "fate.falls", n=len(wounds))
            badge = signed(-len(wounds))
            if not wounds[-1].sure:
                text, badge = words("fate.likely", text=text), f"{badge}?"
            yield Fate(hero_piece(hero.card), "hurt", text, badge=badge, rule=wounds[-1].rule)


def _escort_fates(words: Words, omens: list[Omen]) -> Iterator[Fate]:
    for omen in omens:
        if omen.key == "escort_advanced":
            path = cell_ids(omen.facts["path"])
            yield Fate(ESCORT, "moves", words("fate.escort", to=path[-1]), path, rule=omen.rule)
        elif omen.key == "escort_blocked":
            yield Fate(ESCORT, "held", words("fate.escort_blocked"), badge="!", rule=omen.rule)


def _defeat(omens: list[Omen]) -> Omen | None:
    return next((omen for omen in omens if omen.key == "defeat"), None)


def _losses(omens: list[Omen]) -> list[Omen]:
    return [omen for omen in omens if omen.key in ("escaped", "escort_blocked") and omen.facts["hearts"]]


def _hearts(losses: list[Omen]) -> int:
    return sum(omen.facts["hearts"] for omen in losses)


def _summary(words: Words, omens: list[Omen], wins: bool) -> Iterator[Stat]:
    kills = [omen.facts.get("crystals", 0) for omen in omens if omen.key in ("destroyed", "life_lost")]
    yield stat(words, "destroyed", len(kills), "K-32", "good" if kills else "plain")
    if sum(kills):
        yield stat(words, "earned", signed(sum(kills)), "K-32", "good", "crystals")
    if losses := _losses(omens):
        value = signed(-_hearts(losses)) + ("" if losses[-1].sure else "?")
        yield stat(words, "lost", value, "K-40", "bad", "hearts")
    if wins:
        yield stat(words, "victory", "", "K-43", "good")


def _warning(words: Words, omens: list[Omen]) -> Note | None:
    losses = _losses(omens)
    worst = _defeat(omens) or next(iter(losses), None)
    if worst is None:
        return None
    key = f"warning.{'defeat' if worst.key == 'defeat' else 'hearts'}{'' if worst.sure else '.likely'}"
    text = words(key, n=_hearts([omen for omen in losses if omen.sure]), ending=worst.facts.get("ending"))
    return Note(text, icon=icon("sign", "warning"), rule=worst.rule)
