"""What a host might keep: a data folder that has seen a little of everything, and its backup."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tablee.server.store.layout import metadata
from tests.server.harness import Holder, Site, ThreadedSite, eventually
from tests.server.owner import GAME, OwnPack, start_pack
from tests.server.phones import Phone, begin_sitting, host_of, import_sitting, picture
from tests.server.storage.commands import back_up

OWNER_KEY = "the-owner-of-the-samples"


def record(folder: Path) -> None:
    """Writes data/, backup.zip, and held.json: the keys that people hold, and what each showed."""
    with TemporaryDirectory() as scratch:
        data = Path(scratch)
        (data / "tablee.db.key").write_text(OWNER_KEY)
        with closing(ThreadedSite(data)) as site:
            held = {"packs": _packs(site), "tables": _tables(site), "sittings": _sittings(site, folder)}
            held["seen"] = seen(site, held)
            kept = [name for name, table in metadata.tables.items() if not table.info.get("transient")]
            assert not (empty := [name for name in kept if not site.sql(f"SELECT * FROM {name}")]), empty
            # A backup names its database, whose path here means nothing elsewhere.
            with patch.object(type(site.database), "__str__", lambda _: "tablee.db"):
                shutil.copy(back_up(site), folder / "backup.zip")
        shutil.copytree(
            data, folder / "data", ignore=shutil.ignore_patterns("backups", "*.lock", "*.restore")
        )
    (folder / "held.json").write_text(f"{json.dumps(held, indent=1, ensure_ascii=False)}\n", encoding="utf-8")


def seen(site: Site, held: dict) -> dict:
    """All that must come back, less wording, which may change, and revisions, which a restore moves on."""
    reports = site.http.get("/api/reports", headers=site.owner).json()
    return {
        "packs": {id: _pack_seen(OwnPack(site, id)) for id in held["packs"]},
        "tables": {
            id: [_table_seen(Holder(site, id, key)) for key in keys] for id, keys in held["tables"].items()
        },
        "sittings": {
            id: [_sitting_seen(Phone(site, id, key)) for key in keys] for id, keys in held["sittings"].items()
        },
        "reports": [report["words"] for report in reports],
    }


def _pack_seen(pack: OwnPack) -> dict:
    row = pack.row("units", "raider")["value"]
    photo = row["look"].get("photo")
    size = photo and len(pack.site.http.get(f"/api/pictures/{photo}").raise_for_status().content)
    return {"name": row["look"]["name_fr"], "power": row["data"]["power"], "photo": size}


def _table_seen(holder: Holder) -> dict:
    state, chat = holder.state(), holder.ask("GET", "/chat").raise_for_status().json()
    plain = ("scenario", "pack", "options", "step", "seat", "outcome", "can_undo", "rematch", "fault")
    return {name: state[name] for name in (*plain, "settings", "hints")} | {
        "asked": state["decision"] is not None,
        "open_moves": state["team"] and len(state["team"]["moves"]),
        "lines": state["log"]["start"] + len(state["log"]["lines"]),
        "seats": [[seat["kind"], seat["bot"], seat["resigned"]] for seat in state["seats"]],
        "said": [line["text"] for line in chat if line["kind"] == "said"],
        "halfway": holder.past(step=state["step"] // 2)["waiting_for"],
    }


def _sitting_seen(phone: Phone) -> dict:
    state, file = phone.read(), json.loads(phone.export())
    return {name: state[name] for name in ("scenario", "seat", "is_host", "phones")} | {
        "names": file["notebook"]["names"],
        "entries": [[entry["id"], entry.get("undone", False)] for entry in state["log"]["entries"]],
        "photos": {name: len(phone.ask("GET", f"/photos/{name}").content) for name in file["photos"]},
        "printed": sorted(file["printed"]),
    }


def _packs(site: Site) -> list[str]:
    """One that is installed, with a photo and a scenario of its own, and one that is only a draft."""
    installed, draft = start_pack(site, "Our box"), start_pack(site, "Half done")
    photo = site.http.post("/api/pictures", content=picture(), headers=site.owner).json()["checksum"]
    installed.change("units", "raider", {"name_fr": "Écumeur", "photo": photo}, power=2)
    installed.change("setups", installed.make_scenario(f"{GAME}/standard", "Dawn"), turn_limit=4)
    installed.install()
    draft.change("units", "raider", {"name_fr": "Brigand"}, power=3)
    return [installed.id, draft.id]


def _tables(site: Site) -> dict[str, list[str]]:
    def start(scenario: str, *seats: str, moves: int, **fields: object):
        table = site.table(*seats, scenario=scenario, options={}, **fields)
        play_on(table.seats, moves)
        return table

    apart = start("homm3/skirmish", "human", "human", moves=40, by_link=[1], seat_names=["Ana", "Zoé"])
    apart.seats[0].say("À toi !").raise_for_status()
    apart.seats[1].ask("PUT", "/bookmark", json={"revision": 3, "lines": 2, "chat": 1}).raise_for_status()
    apart.seats[1].ask("PUT", "/hint-consent").raise_for_status()
    apart.seats[1].report(words="Is that wall right?")
    team = start("kingdom-rush/1", "human", "human", moves=12)
    made = start(f"{GAME}/dawn", "human", "human", moves=20, pack="Our box")
    with_bot = start("euthia/1", "human", "greedy", moves=15)
    over = start(f"{GAME}/1", "human", "human", moves=10)
    over.seats[0].resign().raise_for_status()
    rematch = over.host.rematch().table
    lesson = site.adopt(site.http.post("/api/lessons", json={"game": "kingdom-rush"}))
    held = {
        table.id: [each.key for each in (*table.seats, table.spectator) if each.key]
        for table in (apart, team, made, with_bot, over, lesson)
    }
    return held | {rematch: held[over.id]}


def play_on(holders: list[Holder], moves: int) -> None:
    """Random moves, until a person is asked again."""
    random, people = Random(1), [each for each in holders if each.key]

    def asked() -> tuple[Holder, dict] | None:
        return next(((each, decision) for each in people if (decision := each.state()["decision"])), None)

    for _ in range(moves):
        holder, decision = eventually(asked)
        holder.send(decision["id"], random.choice(decision["choices"])["id"]).raise_for_status()
    eventually(asked)


def _sittings(site: Site, folder: Path) -> dict[str, list[str]]:
    """One with a phone of a player's own, a photo and an undone entry, and one with a printed value."""
    host = begin_sitting(site, f"{GAME}/campaign", ("Ana", "Zoé"))
    host.undo(host.enter("names.0", to="Anna")).raise_for_status()
    host.upload(picture(), "photos.elves").raise_for_status()
    files = (path.read_bytes() for path in sorted(folder.glob("sittings/*.json")))
    imported = host_of(
        site, import_sitting(site, next(each for each in files if json.loads(each)["printed"]))
    )
    return {host.sitting: [host.key, host.claim(1).key], imported.sitting: [imported.shared().key]}
