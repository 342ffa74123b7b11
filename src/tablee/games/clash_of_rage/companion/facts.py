"""A set-up sheet's figures. The names are those of `tablee setup --json`."""

from tablee.games.clash_of_rage.board import RIFTS_EACH
from tablee.games.clash_of_rage.companion.notebook import Ledger
from tablee.games.clash_of_rage.scenarios import BOOK
from tablee.games.clash_of_rage.scenarios.automaton_army import AutomatonArmy
from tablee.games.clash_of_rage.scenarios.burning_rifts import BurningRifts
from tablee.games.clash_of_rage.scenarios.campaign import preparatory
from tablee.games.clash_of_rage.scenarios.captive_hero import CaptiveHero
from tablee.games.clash_of_rage.scenarios.corrupt_clan import CorruptClan
from tablee.games.clash_of_rage.scenarios.dimensional_portals import DimensionalPortals
from tablee.games.clash_of_rage.scenarios.final_battle import COURT, FinalBattle
from tablee.games.clash_of_rage.scenarios.zombie_elves import ZombieElves
from tablee.games.clash_of_rage.tables import HUBS
from tablee.games.clash_of_rage.troops import TYPES, VASCONIS


def garrisons(game: Ledger) -> dict[str, int]:
    """The Elves on each territory of a kind."""
    setup = game.pack.setups[game.chapter]
    posted = {ground: setup.garrison(ground) for ground in ("forge", "city", "stone")}
    if game.chapter in HUBS:
        posted[HUBS[game.chapter]] = (
            sum(COURT[:VASCONIS]) if game.chapter == FinalBattle.key else setup.garrison("hub")
        )
    return posted


def special_pieces(game: Ledger) -> dict[str, int]:
    players = len(game.seats)
    pieces = {
        CaptiveHero.key: {"prisoner": 1},
        DimensionalPortals.key: {"portals": players},
        AutomatonArmy.key: {"automatons_per_garrison": 1},
        CorruptClan.key: {"corrupt_roles": 1, "free_roles": players - 1},
        ZombieElves.key: {"health_tokens": len(TYPES)},
        BurningRifts.key: {"rifts": RIFTS_EACH * players},
        FinalBattle.key: {"vasconis": COURT[VASCONIS], "face_down_legendaries": len(TYPES)},
    }
    return pieces.get(game.chapter, {})


def removed_scenarios(game: Ledger) -> list[str]:
    return [key for key, chapter in BOOK.chapters.items() if len(game.seats) not in chapter.players]


def campaign_facts(game: Ledger) -> dict[str, object]:
    return {
        "scenarios_drawn": game.length,
        "drawn_from": [int(key) for key in preparatory(BOOK, len(game.seats))],
        "removed": [int(key) for key in removed_scenarios(game)],
        "last_scenario": int(FinalBattle.key),
    }


def scenario_facts(game: Ledger) -> dict[str, object]:
    rules, figures = game.rules, game.pack.figures
    return {
        "map": "booklet" if game.chapter in HUBS else "normal",
        "elves": garrisons(game),
        "pieces": special_pieces(game),
        "bastions": rules.has_bastions,
        "forging": rules.allows_forging,
        "market": figures.market,
        "hand": figures.hand,
        "goal": "points" if rules.scoring else rules.ending,
        "target": game.points_to_win if rules.scoring else rules.target or None,
        "scoring": rules.scoring,
        "last_turn": game.last_turn,
        "reward": rules.reward.key if rules.reward else None,
    }
