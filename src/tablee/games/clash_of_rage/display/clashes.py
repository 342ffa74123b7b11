"""A combat as two camps face to face: the one in progress, and each moment that the log reports."""

from collections.abc import Sequence

from tablee.engine.events import Facts
from tablee.engine.match import View
from tablee.games.clash_of_rage.display.forecasts import caveat, combat_odds, outcomes
from tablee.games.clash_of_rage.display.icons import icon, stat
from tablee.games.clash_of_rage.display.names import about, colours, place_name, seat_running
from tablee.games.clash_of_rage.display.signs import army_stats, squads_of, total_health
from tablee.games.clash_of_rage.rules import assaults, wounds
from tablee.games.clash_of_rage.rules.camps import automatons_with, fighters, force_of, is_over
from tablee.games.clash_of_rage.rules.odds import in_combat
from tablee.games.clash_of_rage.rules.profiles import profile_of
from tablee.games.clash_of_rage.state import ELVES, Realm, SideId
from tablee.games.clash_of_rage.troops import KINDS
from tablee.kit.scene import Camp, Clash, Die, Face, Forecast, Stat, Tone
from tablee.kit.words import Words

_DIE_TONES: dict[int, Tone] = {assaults.Die.WOUND: "bad", assaults.Die.WOUND_ON_REROLL: "good"}


def clash(view: View, words: Words) -> Clash | None:
    game = Realm.of(view)
    if game.combat is None or is_over(game):
        return None
    combat, camps = game.combat, []
    for camp in (combat.attacker, combat.defender):
        side, force = camp.side, force_of(game, camp.side)
        force = force._replace(
            hourglasses=wounds.hourglasses(force, camp.extra_hourglasses) if combat.striker is None else 0
        )
        counts = (*fighters(game, side), automatons_with(game, side))
        stats = (
            *army_stats(game.pack, words, force, total_health(profile_of(game, side), counts)),
            *_tokens(words, camp.rage_tokens, camp.grudges),
        )
        camps.append(
            _camp(
                game,
                words,
                side,
                seat_running(game, side),
                stats,
                counts,
                camp.fallen,
                side == combat.striker,
            )
        )
    # Whoever is asked in the enemy's assault is choosing losses, and the odds wait on that choice.
    is_hit = combat.striker is not None and seat_running(game, combat.striker) not in view.waiting_for
    if combat.striker is None:
        text = words("clash.opening")
    elif is_hit:
        text = about(words, "clash.hit", combat.camps(combat.striker)[1].side)
    else:
        text = about(words, "clash.next", combat.striker, n=combat.camps(combat.striker)[0].assaults + 1)
    title = words("clash.title", at=place_name(game, words, combat.territory))
    forecasts = () if is_hit else (_forecast(game, words, view.seat),)
    return Clash(title, combat.territory, (camps[0], camps[1]), text=text, forecasts=forecasts)


def _forecast(game: Realm, words: Words, reader: int | None) -> Forecast:
    combat = game.fight
    defends = reader is not None and game.side_of(reader) == combat.defender.side
    own, enemy = (camp.side for camp in combat.camps((combat.defender if defends else combat.attacker).side))
    odds = combat_odds(game, own, in_combat(game, own), in_combat(game, enemy), combat.striker)
    return Forecast(words("odds.now"), outcomes(words, own, enemy, odds), caveat(game, words, own, enemy))


def reported(game: Realm, words: Words, key: str, facts: Facts, text: str) -> Clash:
    """From the event alone: the cards that the camps wore may have changed since."""
    camps = []
    for index, (side, counts) in enumerate(
        zip(facts["sides"], (facts["attackers"], facts["defenders"]), strict=True)
    ):
        strikes = key in ("initiative", "assault") and side == facts["side"]
        stats = []
        if key == "initiative":
            stats.append(stat(words, "hourglasses", facts["hourglasses"][index], "C-26"))
        elif key == "assault" and strikes:
            stats.append(stat(words, "dice", len(facts["dice"]), "C-28", most=game.pack.figures.most_dice))
        icons = "skulls" if strikes else "shields"
        if facts.get(icons):
            stats.append(stat(words, icons, facts[icons], "C-29"))
        stats += _tokens(words, facts["rage"][index], facts["grudges"][index])
        fallen = facts["fallen"][index * len(KINDS) :][: len(KINDS)]
        camps.append(_camp(game, words, side, seat_then(game, side, facts), stats, counts, fallen, strikes))
    dice = tuple(
        Die(
            f"die/{facts['side']}/{facts['number']}/{index}",
            words(f"die.{assaults.Die(face).name.lower()}"),
            _DIE_TONES.get(face, "plain"),
        )
        for index, face in enumerate(facts.get("dice", ()))
    )
    title = words("clash.title", at=place_name(game, words, facts["at"], facts["chapter"]))
    return Clash(title, facts["at"], (camps[0], camps[1]), dice, text, over=key == "combat_won")


def seat_then(game: Realm, side: SideId, facts: Facts) -> int | None:
    """The Elves are run only in the last scenario, where they do nothing until they are."""
    return (
        None
        if side == ELVES and facts.get("chapter", game.chapter) != game.chapter
        else seat_running(game, side)
    )


def wound_sum(words: Words, facts: Facts) -> str:
    """Such as "3 on the dice + 1 skull − 1 shield"."""
    index = facts["sides"].index(facts["side"])
    hits = sum(face in _DIE_TONES for face in facts["dice"])
    terms = {
        "skulls": facts["skulls"],
        "rage": facts["rage"][index],
        "grudges": facts["grudges"][index],
        "shields": facts["shields"],
    }
    rolled = words("sum.dice", n=hits, dice=len(facts["dice"]))
    return " ".join((rolled, *(words(f"sum.{name}", n=n) for name, n in terms.items() if n)))


def _tokens(words: Words, rage: int, grudges: int) -> list[Stat]:
    tokens = (("rage_tokens", rage, "C-30"), ("active_grudges", grudges, "C-44"))
    return [stat(words, name, f"+{count}", rule) for name, count, rule in tokens if count]


def _camp(
    game: Realm,
    words: Words,
    side: SideId,
    seat: int | None,
    stats: Sequence[Stat],
    counts: Sequence[int],
    fallen: Sequence[int],
    striking: bool,
) -> Camp:
    key = colours(game.sides[side].clan)
    clan = words(f"clan.{key}")
    title, subtitle = (clan, "") if side == ELVES else (words("side.seat", seat=side), clan)
    face = Face(title, icon("clan", key, game.pack), key, subtitle, tuple(stats))
    return Camp(
        face, seat, squads_of(game, words, side, counts), squads_of(game, words, side, fallen), striking
    )
