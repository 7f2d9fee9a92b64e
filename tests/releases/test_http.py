"""The releases' routes and their fields, their PGN-style text, and the curl example."""

import os
import re
import shutil
import subprocess

import httpx
import pytest

from tests.releases.release import ANSWERS, FIRST, RELEASES, SECOND, differences, load, request, short_name


def facts(document, schema, path, seen=()):
    """What a schema offers and demands, as (path, fact) pairs that ignore the names of its parts."""
    if reference := schema.get("$ref"):
        if reference not in seen:
            target = document["components"]["schemas"][reference.rpartition("/")[2]]
            yield from facts(document, target, path, (*seen, reference))
        return
    for keyword in ("anyOf", "oneOf", "allOf"):
        for choice in schema.get(keyword, []):
            yield from facts(document, choice, path, seen)
    for keyword in ("items", "additionalProperties"):
        if isinstance(schema.get(keyword), dict):
            yield from facts(document, schema[keyword], f"{path}[]", seen)
    for name, field in schema.get("properties", {}).items():
        yield f"{path}.{name}", "exists"
        yield from facts(document, field, f"{path}.{name}", seen)
    for name in schema.get("required", []):
        yield f"{path}.{name}", "required"


def surface(document):
    """The facts of every route: its parameters, its body and its answers."""
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {re.sub(r'{.*?}', '{}', path)}"
            yield route, "exists"
            for parameter in operation.get("parameters", []):
                if parameter["in"] != "path":
                    yield f"{route} request {parameter['name']}", "exists"
                    if parameter.get("required"):
                        yield f"{route} request {parameter['name']}", "required"
            parts = {"request": operation.get("requestBody", {}), **operation["responses"]}
            for label, part in parts.items():
                for content in part.get("content", {}).values():
                    yield from facts(document, content.get("schema", {}), f"{route} {label} ")


@pytest.fixture(scope="module", params=RELEASES, ids=short_name)
def released_schema(request):
    return load("openapi.json", request.param)


@pytest.fixture(scope="module")
def surfaces(server, released_schema):
    return set(surface(released_schema)), set(surface(request(server, None, "GET", "/openapi.json").json()))


def test_every_released_route_and_field_is_still_in_the_schema(surfaces):
    released, today = surfaces
    assert ("GET /api/tables/{} 200 .seats[].name", "exists") in released
    assert sorted(path for path, fact in released - today if fact == "exists") == []


def test_no_released_request_needs_a_field_that_it_did_not_need(surfaces):
    released, today = surfaces
    demanded = [path for path, fact in today - released if fact == "required" and " request " in path]
    routes_and_fields = {path for path, _ in released}
    parents = {path: re.sub(r"( request \.?\w+|(\[\])?\.\w+)$", "", path) for path in demanded}
    assert [path for path, parent in parents.items() if parent in routes_and_fields] == []


TABLE = ANSWERS["tables"]["pifrog won"]["id"]
IN_PLAY = ANSWERS["tables"]["undo"]["id"]
GAME = {"options": {"setup": "forward"}, "actions": ["d1-d2"]}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/", None),
        ("/healthz", None),
        ("/puzzles", None),
        ("/puzzles/d52a0b", None),
        ("/analysis?position=a1n,b1n,d3ne/a7s,d4w,g7s/pigs/0&moves=d3-e4+d4-c4&max_jumps=3", None),
        (f"/t/{TABLE}", None),
        (f"/t/{TABLE}/replay", None),
        (f"/api/tables/{TABLE}/replay?start=1", None),
        (f"/api/tables/{TABLE}/invite", None),
        (f"/api/tables/{TABLE}/qr.svg", None),
        (f"/api/tables/{IN_PLAY}/check?action=a1-a2", None),
        (f"/api/tables/{IN_PLAY}/hint", None),
        ("/api/analysis/read", load("records/pifrog-home.json")),
        ("/api/analysis/moment", GAME),
        ("/api/analysis/lines", GAME),
        ("/api/analysis/review", GAME | {"judge": ["d7-d6"]}),
        ("/api/puzzles/d52a0b", {"actions": ["f5xf6"]}),
        ("/api/records", load("records/frogiz-decks.json")),
    ],
)
def test_a_documented_address_answers(server, path, body):
    answer = request(server, "ada", "POST" if body else "GET", path, body)
    assert answer.is_success, answer.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32-le", "cp1252"])
def test_a_typed_game_is_read_in_each_documented_encoding(server, encoding):
    typed = "Zoë's game\r\n1. D1 \N{EN DASH} D2, d7-d6\r\n".encode(encoding)
    answer = httpx.post(f"{server.url}/api/analysis/read", content=typed, trust_env=False)
    assert answer.json().get("actions") == ["d1-d2", "d7-d6"], answer.text


TEXTS = load("texts.json", SECOND)


@pytest.mark.parametrize("name", TEXTS)
def test_a_released_file_of_games_is_read_with_its_tags_comments_and_variations(server, name):
    def read(path):
        text = (SECOND / "texts" / name).read_bytes()
        return httpx.post(server.url + path, content=text, trust_env=False, verify=False).json()

    games = read("/api/records/games")
    trees = [read(f"/api/analysis/tree?game={number + 1}") for number in range(len(games))]
    assert differences(TEXTS[name], {"games": games, "trees": trees}) == []


@pytest.mark.parametrize(
    ("device", "table", "route", "body", "status", "code"),
    [
        (None, "guest", "actions", {"action": "a1-a2"}, 403, "not_seated"),
        ("ben", "guest", "actions", {"action": "a7-a6"}, 403, "not_your_turn"),
        ("ada", "guest", "actions", {"action": "a1-a2", "version": 0}, 409, "stale_version"),
        ("ada", "guest", "actions", {"action": "hop"}, 422, "unreadable_action"),
        ("ada", "guest", "actions", {"action": "a1-a3"}, 422, "step_too_far"),
        ("ada", "guest", "commands", {"command": "resign", "seat": 1}, 403, "not_your_seat"),
        ("ben", "guest", "commands", {"command": "free_seat", "seat": 0}, 403, "not_host"),
        ("ada", "guest", "commands", {"command": "rematch"}, 409, "not_available"),
        ("ada", "guest", "hint", None, 403, "no_hints"),
        (None, "guest", "join", {"name": "Late"}, 409, "table_full"),
        (None, "open seat", "join", {"name": "W" * 25}, 422, "invalid_request"),
        ("ada", "frogiz in play", "record", None, 409, "still_secret"),
    ],
)
def test_a_refusal_keeps_its_status_and_code(server, device, table, route, body, status, code):
    snapshot = ANSWERS["tables"][table]["snapshots"]["ada"]
    if route == "actions":
        body = {"version": snapshot["version"], "request_id": code} | body
    answer = request(server, device, "POST" if body else "GET", f"/api/tables/{snapshot['id']}/{route}", body)
    assert (answer.status_code, answer.json()["code"]) == (status, code)


@pytest.mark.skipif(not all(map(shutil.which, ["sh", "curl", "jq"])), reason="needs sh, curl and jq")
def test_the_curl_example_plays_its_action(server):
    script = (FIRST / "examples/http.sh").read_text("utf-8").replace("http://127.0.0.1:8374", server.url)
    environment = os.environ | {"no_proxy": "*"}
    printed = subprocess.check_output(["sh", "-ec", script], text=True, env=environment, timeout=60)
    assert '"d1-d2"' in printed
    assert "c1n,d2n,e1n" in printed
