"""The owner of a box, at the workshop's routes."""

from copy import deepcopy

GAME = "clash-of-rage"


def start_pack(site, name, game=GAME):
    made = site.http.post("/api/packs", json={"game": game, "name": name}, headers=site.owner)
    return OwnPack(site, made.raise_for_status().json()["id"])


def offered(site, game=GAME):
    """The names of the packs in the lobby."""
    return [pack["label"] for pack in site.http.get(f"/api/games/{game}").json()["packs"]]


def places(response):
    """Where each problem of a refused pack lies."""
    body = response.json()
    assert (response.status_code, body["code"]) == (400, "bad_pack"), body
    return [(each.get("table"), each.get("id"), *each.get("field", ())) for each in body["problems"]]


class OwnPack:
    def __init__(self, site, id):
        self.site, self.id, self._key = site, id, site.owner

    def ask(self, method, path="", json=None, **params):
        address = f"/api/packs/{self.id}{path}"
        return self.site.http.request(method, address, json=json, params=params, headers=self._key)

    def read(self, path="", **params):
        return self.ask("GET", path, **params).raise_for_status().json()

    def row(self, table, id):
        return self.read("/row", table=table, id=id)["state"]

    def put(self, table, id, was, value, **params):
        return self.ask("PUT", "/row", {"was": was, "value": value}, table=table, id=id, **params)

    def write(self, table, id, value):
        return self.put(table, id, self.row(table, id)["version"], value).raise_for_status().json()

    def change(self, table, id, look=None, **fields):
        return self.write(table, id, changed(self.row(table, id), look, **fields))

    def make_scenario(self, base, name):
        return self.ask("POST", "/scenarios", {"base": base, "name": name}).raise_for_status().json()["id"]

    def install(self):
        return self.ask("POST", "/install").raise_for_status().json()


def changed(state, look=None, **fields):
    value = deepcopy(state["value"])
    value["data"] |= fields
    value["look"] |= look or {}
    return value
