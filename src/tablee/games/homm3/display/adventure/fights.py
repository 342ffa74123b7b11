"""The odds of a Combat card: on its face, in a table to pick from, and while its dice roll."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tablee.games.homm3.choices import Pick, pick
from tablee.games.homm3.display.adventure.ids import option_id
from tablee.games.homm3.display.faces.adventures import adventure_face
from tablee.games.homm3.display.icons import icon
from tablee.games.homm3.display.ids import dice
from tablee.games.homm3.display.reward_text import reward_text
from tablee.games.homm3.rules.adventure.fight import fight_of, level_of, levels_of, send
from tablee.games.homm3.rules.adventure.odds import parties, strength, win_chance
from tablee.games.homm3.state import Heroes, Unit
from tablee.kit.piles import holds
from tablee.kit.scene import Action, Attempt, Encounter, Face, Forecast, Note, Odds, OddsTable, Pairing, Stat
from tablee.kit.words import Words, capital, percent, signed

Party = tuple[Unit, ...]


def with_odds(game: Heroes, words: Words, seat: int, card: str) -> Face:
    face, levels = adventure_face(game.pack, words, card), game.pack.adventures[card].levels
    if not levels:
        return face
    chances = _best_chances(game, seat, card)
    printed = zip(face.notes[-len(levels) :], chances, strict=True)
    notes = (
        replace(note, title=f"{note.title} ({percent(words, chance, exact=True)})")
        for note, chance in printed
    )
    footnote = Note(words("town.odds.footnote"), rule="H-70")
    return replace(face, notes=(*face.notes[: -len(levels)], *notes), footnotes=(footnote, *face.footnotes))


def card_forecasts(game: Heroes, words: Words, seat: int, card: str) -> tuple[Forecast, ...]:
    if not (levels := game.pack.adventures[card].levels):
        return ()
    if not (party := _ranked(game, seat)[0]):
        return (Forecast("", notes=(Note(words("town.odds.alone"), rule="H-72"),)),)
    odds = tuple(
        Odds(chance, words("face.fight_level", n=level.least), "good")
        for level, chance in zip(levels, _best_chances(game, seat, card), strict=True)
    )
    return (Forecast(words("town.odds.with", units=_cards(party)), odds),)


def odds_table(game: Heroes, words: Words) -> OddsTable:
    fight = fight_of(game)
    levels = {number: levels_of(game)[number] for number in _open_levels(game)}
    goals = (
        Note(capital(reward_text(words, level)), words("face.fight_level", n=level.least))
        for level in levels.values()
    )

    def pairing(party: Party) -> Pairing:
        attempts = (
            Attempt(
                option_id(*_choices(game, number, party)), win_chance(game, fight.seat, party, level.least)
            )
            for number, level in levels.items()
        )
        members = tuple(_member(game, words, unit) for unit in party)
        nobody = Stat(icon("sign", "army"), words("town.fight.nobody"), tone="bad")
        attack = Stat(icon("sign", "attack"), words("stat.attack"), str(strength(game, party)))
        return Pairing(members or (nobody,), attack, tuple(attempts))

    return OddsTable(tuple(goals), tuple(map(pairing, _ranked(game, fight.seat))))


def fight_actions(game: Heroes, words: Words) -> Iterator[Action]:
    """One for each cell of the table."""
    fight = fight_of(game)
    for party in _ranked(game, fight.seat):
        for number in _open_levels(game):
            least, choices = (
                levels_of(game)[number].least,
                _choices(game, number, party),
            )
            label = words("town.fight" if party else "town.fight.alone", n=least, units=_cards(party))
            odds = Odds(win_chance(game, fight.seat, party, least), words("town.fight.victory"), "good")
            yield Action(
                tuple(choice.id for choice in choices),
                label,
                (option_id(*choices),),
                forecasts=(Forecast("", (odds,)),),
            )


def with_fighters(game: Heroes, words: Words, encounter: Encounter) -> Encounter:
    """Once the units are picked."""
    fight, least = fight_of(game), level_of(game).least
    party = [game.units[id] for id in fight.units]
    terms = [_member(game, words, unit) for unit in party]
    if fight.bonus:
        terms.append(Stat(icon("morale", "bonus"), words("morale.bonus"), signed(fight.bonus), "good"))
    if not game.roll:
        chance = percent(words, win_chance(game, fight.seat, party, least, fight.bonus), exact=True)
        return replace(encounter, terms=tuple(terms), text=words("town.fight.chance", n=least, chance=chance))
    malus = holds(game.players[fight.seat].morale, "minus_one")
    if malus:
        terms.append(Stat(icon("morale", "minus_one"), words("morale.minus_one"), signed(-1), "bad"))
    total = strength(game, party) + fight.bonus + sum(game.roll.faces) - malus
    text = words("town.fight.enough" if total >= least else "town.fight.short", total=total, n=least)
    return replace(encounter, terms=tuple(terms), dice=dice(game.roll.faces), text=text)


def _ranked(game: Heroes, seat: int) -> list[Party]:
    return sorted(parties(game, seat), key=lambda party: -strength(game, party))


def _best_chances(game: Heroes, seat: int, card: str) -> list[float]:
    party = _ranked(game, seat)[0]
    return [win_chance(game, seat, party, level.least) for level in game.pack.adventures[card].levels]


def _open_levels(game: Heroes) -> Sequence[int]:
    fight = fight_of(game)
    return range(len(levels_of(game))) if fight.level is None else (fight.level,)


def _choices(game: Heroes, level: int, party: Party) -> tuple[Pick, ...]:
    return (pick("level", index=level), send(party)) if fight_of(game).level is None else (send(party),)


def _cards(party: Party) -> list[str]:
    return [unit.card for unit in party]


def _member(game: Heroes, words: Words, unit: Unit) -> Stat:
    attack = str(strength(game, (unit,)))
    if unit.paralysed:
        return Stat(icon("sign", "paralysis"), words("town.fight.stunned", unit=unit.card), attack, "bad")
    return Stat(icon("unit", unit.card, game.pack), words(f"unit.{unit.card}"), attack)
