"""Schemathesis over the OpenAPI description, with true keys and ids, so that requests get past the door."""

from collections import Counter
from copy import deepcopy
from random import Random

import hypothesis
import requests
import schemathesis
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from tests.hostile.premises import Premises
from tests.hostile.saves import owners_client
from tests.hostile.tampering import places
from tests.server.harness import PATIENCE, bearer
from tests.server.phones import picture

CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]
DOORS = {"table_id", "sitting_id"}
REQUESTS_ON_ONE_GAME = 15
# What a database is likeliest to choke on, and generation seldom meets among values that are otherwise true.
AWKWARD = {str: ("a\0b", "é" * 70, "%_\\"), int: (2**31, 2**63, 10**30, -1)}


class Siege:
    """Use it with `closing`. `statuses` counts the answers to each operation."""

    def __init__(self, url, owner_key, seed, games=None):
        self._url, self._owner_key, self._seed, self._random = url, owner_key, seed, Random(seed)
        self._http, self._session = owners_client(url, owner_key), requests.Session()
        self._session.trust_env = False
        self._premises = Premises(self._http, self._random, games)
        description = self._http.get("/api/openapi.json").json()
        # Or Schemathesis would spend its requests on false keys, and on none.
        for operations in description["paths"].values():
            for operation in operations.values():
                del operation["security"]
        described = schemathesis.openapi.from_dict(description)
        self.operations = [each.ok() for each in described.get_all_operations()]
        self.statuses = {each.label: Counter() for each in self.operations}

    def attack(self, operation, examples, mode=GenerationMode.POSITIVE):
        """Raises at the first answer that is a fault, or is not as described."""

        @hypothesis.seed(self._seed)
        @hypothesis.settings(
            max_examples=examples,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
            deadline=None,
            database=None,
        )
        @hypothesis.given(operation.as_strategy(generation_mode=mode))
        def generate(case):
            cases.append(case)

        cases = []
        generate()
        self._premises.renew()
        for number, case in enumerate(cases, 1):
            self._send(case, truthful=number == 1 and mode == GenerationMode.POSITIVE)
            if number % REQUESTS_ON_ONE_GAME == 0:
                self._premises.renew()

    def close(self):
        self._http.close()
        self._session.close()

    def _send(self, case, truthful):
        keys, facts = self._premises.facts_for(case.path)
        key = self._random.choice(keys[: 1 if truthful or self._random.random() < 0.8 else None] or [None])
        if case.path.endswith("/photos"):
            del facts["target"]
        share = 1 if truthful else self._random.choice((0, 0.6, 0.9, 1))
        for part in (case.path_parameters, case.query, case.body):
            for name in sorted(part.keys() & facts.keys()) if isinstance(part, dict) else ():
                if name in DOORS or self._random.random() < share:
                    part[name] = deepcopy(facts[name])
        if not truthful and self._random.random() < 0.3:
            self._spoil_one_value(case)
        if (case.media_type or "").startswith("image/") and self._random.random() < share:
            case.body = picture()
        if "body" in facts and truthful:
            case.body = facts["body"]
        response = self._call(case, key or self._owner_key)
        if response.status_code == 403 and key:
            response = self._call(case, self._owner_key)
        self.statuses[case.operation.label][response.status_code] += 1

    def _spoil_one_value(self, case):
        parts = [case.path_parameters, case.query, case.body]
        values = [(holder, key) for _, holder, key in places(parts) if type(holder[key]) in AWKWARD]
        if values:
            holder, key = self._random.choice(values)
            holder[key] = self._random.choice(AWKWARD[type(holder[key])])

    def _call(self, case, key):
        response = case.call(
            self._url, self._session, bearer(key), timeout=10 * PATIENCE, allow_redirects=False
        )
        case.validate_response(response, checks=CHECKS)
        return response
