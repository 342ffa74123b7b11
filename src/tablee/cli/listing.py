"""`tablee list`."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tablee.cli.output import Screen, plain_table, print_json, words_in
from tablee.engine.errors import TableeError
from tablee.engine.scenario import Option, Scenario, game_id
from tablee.games import box_of, find_box, find_scenario, scenarios_by_id
from tablee.kit.words import Language, Words
from tablee.packs import Library


class Entry(Struct, frozen=True):
    id: str
    game: str
    name: str
    blurb: str
    players: tuple[int, ...]
    options: dict[str, Option]


def list_scenarios(
    *,
    players: int | None = None,
    pack: str | None = None,
    data: Path | None = None,
    lang: Language | None = None,
    json: bool = False,
) -> None:
    """List the scenarios and their options.

    Args:
        players: Only those for this many players, with the options of that count.
        pack: Only those of this pack's game, with the pack's own. An installed pack's name, or a file.
        data: The folder of installed packs and saved games, instead of your user's data folder.
        lang: The language of the output, instead of the terminal's.
        json: Print JSON.
    """
    if players is not None and players < 1:
        raise TableeError(f"A game has at least one player, not {players}.")
    words = words_in(lang)
    entries = [
        _describe(id, scenario, players or scenario.players[0], words.language)
        for id, scenario in _offered(pack, data, words.language)
        if players is None or players in scenario.players
    ]
    if json:
        print_json(entries)
    elif entries:
        _show(entries, words)
    else:
        Screen().print(words("list.none", n=players))


def _offered(pack: str | None, data: Path | None, language: Language) -> Iterator[tuple[str, Scenario]]:
    """By id. A made scenario is its base, with the pack that stands in for it."""
    if pack is None:
        yield from scenarios_by_id().items()
        return
    edition = Library(data).find(pack, language=language)
    for id in (*(each.id for each in find_box(edition.game).scenarios), *edition.made_scenarios):
        base, content = edition.resolve(id)
        yield id, find_scenario(base).using(content)


def _describe(id: str, scenario: Scenario, players: int, language: Language) -> Entry:
    words = box_of(scenario).words(language, pack=scenario.pack)
    key = scenario.name_key
    options = {
        name: replace(option, withheld={v: words(f"option.{name}.{v}.withheld") for v in option.withheld})
        for name, option in scenario.options_for(players).items()
    }
    return Entry(id, words("game.name"), words(key), words(f"{key}.blurb"), scenario.players, options)


def _show(entries: list[Entry], words: Words) -> None:
    screen = Screen()
    for index, entry in enumerate(entries):
        if index:
            screen.print()
        screen.print(entry.id, style="bold")
        screen.print(
            words("list.title", game=entry.game, name=entry.name, players=_counts(entry), n=entry.players[-1])
        )
        screen.print(entry.blurb, style="dim")
        if entry.options:
            table = plain_table(words("list.option"), words("list.default"), words("list.values"))
            for name, option in entry.options.items():
                values = (*option.values, words("list.text")) if option.form else option.values
                table.add_row(name, option.default, ", ".join(values))
            screen.print("", table)
            for note in _notes(entry, words):
                screen.print(note, style="dim")


def _notes(entry: Entry, words: Words) -> Iterator[str]:
    game_words = find_box(game_id(entry.id)).words(words.language)
    for form in dict.fromkeys(option.form for option in entry.options.values() if option.form):
        yield game_words(f"form.{form}")
    for name, option in entry.options.items():
        for value, reason in option.withheld.items():
            yield words("list.withheld", setting=f"{name}={value}", reason=reason)
        if option.only_with:
            yield words("list.only_with", name=name, setting="=".join(option.only_with))


def _counts(entry: Entry) -> str:
    return "/".join(map(str, entry.players))
