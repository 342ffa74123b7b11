"""Matches played with the figures of `fixed.toml` in place of our own tunable ones. Its maps:

N2     A1s  A2c               H2    A1*  A2   A3f             c City, f Forge, s Stone, h hub
     B1   B2   B3   B4s  B5   B6*     B1   B2   B3c  B4       * Bastion: seat 0 has C1, or E3
  C1*  C2   C3f  C4   C5   C6           C1s  C2   C3h  C4   C5f
                   D1c  D2f                    D1   D2c  D3   D4
                                                 E1s  E2   E3*
Boulders: A1-B2, B3-C3, B4-C5, C4-D1; and B2-C1, B3-C2, C4-C5, D3-E1.

N3   A1*  A2s  A3                   Bastions: A1, B6, G1.
       B1   B2   B3c  B4f  B5  B6*  Boulders: A3-B3, B2-C2, B4-C3, C4-D4, D1-D2, E2-E3.
         C1f  C2   C3   C4   C5
           D1c  D2   D3c  D4s
         E1f  E2   E3s
           F1   F2
             G1*
"""

import tomllib
from pathlib import Path

import msgspec

from tablee.engine.match import Match
from tablee.games.clash_of_rage.pack import Pack, builtin_pack
from tablee.games.clash_of_rage.scenarios import SCENARIOS

BY_ID = {scenario.id: scenario for scenario in SCENARIOS}


def tables():
    """The fixed pack as its files would hold it."""
    builtin = msgspec.json.decode(msgspec.json.encode(builtin_pack()))
    fixed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    for key in builtin["setups"].keys() - {"6", "13"}:
        builtin["setups"][key]["turn_limit"] = 12 if key == "15" else 10
    return builtin | fixed | {"figures": builtin["figures"] | fixed["figures"]}


PACK = msgspec.convert(tables(), Pack)


def begin(scenario="standard", players=2, seed=0, pack=PACK, **options):
    """A match with the product's own set-up."""
    mode = BY_ID[f"clash-of-rage/{scenario}"]
    return Match.begin(mode, players, seed, options, pack)
