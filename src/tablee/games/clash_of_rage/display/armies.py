"""The armies on the map: a piece for each side in each territory."""

from collections import defaultdict
from collections.abc import Iterator

from tablee.games.clash_of_rage.board import Territory
from tablee.games.clash_of_rage.display.forecasts import attack_forecast, attack_odds, facing, tone_of
from tablee.games.clash_of_rage.display.hindrances import hindrance
from tablee.games.clash_of_rage.display.icons import icon
from tablee.games.clash_of_rage.display.names import army_id, colours, counted, place_name, seat_running
from tablee.games.clash_of_rage.display.signs import force_stats, squads_of, stat, values_text
from tablee.games.clash_of_rage.rules.actions import attacked
from tablee.games.clash_of_rage.rules.marching import Marshal, fresh_legs
from tablee.games.clash_of_rage.rules.profiles import Profile, profile_of
from tablee.games.clash_of_rage.rules.wounds import AUTOMATON_HEALTH
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.games.clash_of_rage.troops import AUTOMATON, TEMPLAR, VASCONIS
from tablee.kit.scene import Face, Note, Piece, Stat
from tablee.kit.words import Words, capital, percent


def armies(game: Realm, words: Words) -> Iterator[Piece]:
    fought = game.combat.territory if game.combat else ""
    for side in game.side_ids:
        own, profile, reach = game.sides[side], profile_of(game, side), _reach(game, side)
        acts = game.orders is not None and game.mover == side
        fronts, marches = (attacked(game), bool(game.action.legs)) if acts else ([], False)
        for at in sorted({*own.armies, *own.automatons}):
            counts = (*own.armies.get(at, (0,) * AUTOMATON), own.automatons.get(at, 0))
            stats: tuple[Stat, ...] = ()
            outlook: tuple[Note, ...] = ()
            if at in fronts and at != fought:
                wins = attack_odds(game, *facing(game, side, at)).wins
                stats = (stat(words, "odds", percent(words, wins), "C-23", tone_of(wins)),)
                outlook = attack_forecast(game, words, side, at).notes
            if marches and (why := hindrance(game, words, at)):
                outlook = (why, *outlook)
            yield Piece(
                army_id(side, at),
                at,
                seat_running(game, side),
                _face(game, words, side, at, profile, counts, outlook),
                rank="elves" if side == ELVES else "",
                stats=stats,
                active=at == fought,
                spent=marches and at not in reach and at not in fronts,
                reach=tuple(reach.get(at, ())),
                squads=squads_of(game, words, side, counts),
            )


def _reach(game: Realm, side: SideId) -> dict[Territory, list[Territory]]:
    """Where each army could still go in this action, or could in its next."""
    reach = defaultdict(list)
    if game.is_played(side) and game.sides[side].armies:
        acts = game.orders is not None and game.mover == side
        marshal = Marshal.of_action(game) if acts else Marshal(game, side, fresh_legs(game, side))
        for march in marshal.marches():
            reach[march.source].append(march.destination)
    return reach


def _face(
    game: Realm,
    words: Words,
    side: SideId,
    at: Territory,
    profile: Profile,
    counts: tuple[int, ...],
    outlook: tuple[Note, ...],
) -> Face:
    own, key = game.sides[side], colours(game.sides[side].clan)
    present = [squad for squad, count in enumerate(counts) if count]
    titles, squads = counted(game.pack, words, own.clan, counts), squads_of(game, words, side, counts)
    notes = [
        Note(_squad_text(game, words, side, profile, squad), title, each.icon)
        for squad, title, each in zip(present, titles, squads, strict=True)
    ]
    return Face(
        words(f"clan.{key}"),
        icon("clan", key, game.pack),
        key,
        capital(place_name(game, words, at)),
        force_stats(game.pack, words, profile.force(own.armies[at])) if at in own.armies else (),
        (*notes, *outlook),
        (
            Note(
                words("army.text" if game.is_played(side) else "army.garrison"),
                rule="C-28" if game.is_played(side) else "C-7",
            ),
        ),
    )


def _squad_text(game: Realm, words: Words, side: SideId, profile: Profile, squad: int) -> str:
    if squad == AUTOMATON:
        return words("army.automatons", health=AUTOMATON_HEALTH)
    cards = (
        words(f"card.{card.face}") for card in game.sides[side].gear[TEMPLAR if squad == VASCONIS else squad]
    )
    return " · ".join((values_text(game.pack, words, profile.kinds[squad]), *cards))
