"""A table, a sitting and a pack on a live server, and the true ids, keys and values of a request."""

from itertools import count

from tablee.games import boxes
from tests.companion.random_taps import values_named
from tests.server.harness import bearer
from tests.server.phones import picture

COOPERATIVE = "kingdom-rush"
WRITTEN = {"scenario": "homm3/battle", "players": 2, "options": {}, "option": "attacker", "edits": []}


class Premises:
    """`http` bears the owner's key. What a request has deleted is made again when next needed."""

    def __init__(self, http, random, games=None):
        self._http, self._random, self._games = http, random, games or list(boxes())
        self._numbers = count()
        self.renew()

    def renew(self):
        """From now on, of another game."""
        self._box = boxes()[self._random.choice(self._games)]
        self._made = {}

    def facts_for(self, path):
        """Keys, the fittest first, and values by the names of parameters and fields."""
        if "take-backs" in path and self._box.id != COOPERATIVE:
            self._box, self._made = boxes()[COOPERATIVE], {}
        if "{table_id}" in path or "reports" in path or "held" in path:
            return self._of_table(path)
        if "{sitting_id}" in path:
            return self._of_sitting()
        if "{pack}" in path:
            return [], self._of_pack()
        return [], self._of_shelf(path)

    def _of_shelf(self, path):
        offering = self._random.choice(self._box.scenarios if "tables" in path else self._box.keepers)
        players = self._random.choice(offering.players)
        facts = {"game": self._box.id, "scenario": offering.id, "players": players, "options": {}, "pack": ""}
        facts |= {"seats": ["human"] * players, "names": [""] * players, "seat_names": [], "by_link": []}
        facts |= {"q": "hero", "name": f"Pack {next(self._numbers)}", "filename": "cards.csv"}
        if path.endswith(("tables/import", "sittings/import")):
            facts["body"] = self._export(path.split("/")[2])
        if path.endswith(("packs/check", "packs/import")):
            file = self._http.get(f"/api/packs/{self._of_pack()['pack']}/export", params={"form": "zip"})
            facts |= {"body": file.content, "filename": "cards.zip"}
        if "pictures" in path:
            facts |= self._http.post("/api/pictures", content=picture()).json()
        return facts | WRITTEN if "forms" in path else facts

    def _export(self, kind):
        self._of_table("") if kind == "tables" else self._of_sitting()
        return self._http.get(f"/api/{kind}/{self._made[kind]}/export").json()

    def _standing(self, kind, make, probe):
        """What the probe answers, of the one in hand or else of a new one."""
        if kind in self._made and (answer := self._http.get(probe.format(self._made[kind]))).is_success:
            return answer.json()
        self._made[kind] = self._http.post(f"/api/{kind}", json=make()).raise_for_status().json()["id"]
        return self._http.get(probe.format(self._made[kind])).raise_for_status().json()

    def _wanted(self, kind, *fields):
        facts = self._of_shelf(kind)
        return lambda: {field: facts[field] for field in fields}

    def _of_table(self, path):
        if (
            "guide" in path
            and (lesson := self._http.post("/api/lessons", json={"game": self._box.id})).is_success
        ):
            self._made["tables"] = lesson.json()["id"]
        keys = self._standing("tables", self._wanted("tables", "scenario", "seats"), "/api/tables/{}/keys")
        at = f"/api/tables/{keys['id']}"
        people = [each["key"] for each in keys["seats"] if each["key"]]
        for key in people:
            state = self._http.get(at, headers=bearer(key)).json()
            if decision := state["decision"]:
                break
        seat, choices = bearer(key), [each["id"] for each in decision["choices"]] if decision else [""]
        move = {"decision": decision["id"] if decision else "", "choice": self._random.choice(choices)}
        facts = {
            "table_id": keys["id"],
            "seat": state["seat"],
            "revision": state["revision"],
            "bot": "random",
        }
        facts |= move | {"choices": [move["choice"]], "links": [{"table": keys["id"], "key": key}], "step": 0}
        facts["beat"] = 0
        # Some requests are about an earlier one.
        if any(word in path for word in ("undo", "take-backs", "rewinds", "history")):
            played = self._http.post(f"{at}/moves", json=move, headers=seat).json()
            facts["revision"] = facts["move"] = played.get("revision", state["revision"])
        if "{rewind}" in path:
            self._http.post(f"{at}/rewinds", json={"step": 0, "revision": facts["revision"]}, headers=seat)
            facts["rewind"] = (self._http.get(at).json()["rewind"] or {"id": 0})["id"]
        if "{report_id}" in path:
            facts["report_id"] = self._http.post(f"{at}/reports", json={}).json()["report"]["id"]
        if "hint" in path:
            for each in people:
                self._http.put(f"{at}/hint-consent", headers=bearer(each))
        if "rematch" in path:
            for each in people:
                self._http.post(f"{at}/resign", headers=bearer(each))
        return [key, keys["host_key"], keys["spectator_key"]], facts

    def _of_sitting(self):
        state = self._standing("sittings", self._wanted("sittings", "scenario", "names"), "/api/sittings/{}")
        at, tap = f"/api/sittings/{state['id']}", {"id": f"tap {next(self._numbers)}", "target": "names.0"}
        self._http.post(f"{at}/taps", json=tap | {"to": tap["id"]})
        targets = [*values_named(state["screen"], "target")]
        facts = {
            "sitting_id": state["id"],
            "seat": 0,
            "entry": tap["id"],
            "id": f"new {tap['id']}",
            "q": "hero",
        }
        facts |= {"target": self._random.choice(targets), "replies": {}, "by": 1, "to": None, "was": None}
        return [self._http.get(f"{at}/keys").json()["shared_key"]], facts

    def _of_pack(self):
        opened = self._standing("packs", self._wanted("packs", "game", "name"), "/api/packs/{}")
        pack, table = self._made["packs"], self._random.choice(self._box.contents.own_tables).id
        rows = list(self._box.contents.builtin().rows(table))
        facts = {"pack": pack, "table": table, "id": str(self._random.choice(rows or [""])), "q": ""}
        form = self._http.get(f"/api/packs/{pack}/row", params={"table": table, "id": facts["id"]}).json()
        row, bases = form.get("state", {}), opened["bases"] or [{"id": ""}]
        facts |= {
            "was": row.get("version", ""),
            "value": row.get("value"),
            "base": self._random.choice(bases)["id"],
        }
        return facts | {"name": f"Name {next(self._numbers)}"}
