"""Every route, and every status that it can give."""

import json
import time
from urllib.parse import quote

import pytest
import sqlalchemy as sa

from frogpond import frogiz, pifrog, records
from frogpond.server.routes.schema import model
from frogpond.server.storage import schema
from frogpond.tables.snapshot import Snapshot
from tests.server.clients import FORWARD, HERE, OPEN, Device, back_door, bot, finish
from tests.service.helpers import PIGS_WIN

NOWHERE = "a" * 24


def test_a_new_table_shows_the_games_first_view_and_the_hosts_actions(service):
    made = service.stranger().try_create("pifrog", [HERE | {"name": "Ada"}, OPEN], FORWARD).ok(201)
    seen = Device(service, made["token"]).look(made["id"])
    state = pifrog.new_game(**FORWARD)
    assert (seen["version"], seen["to_move"], seen["outcome"]) == (0, 0, None)
    assert seen["legal_actions"] == [str(action) for action in state.legal_actions()]
    assert seen["view"] == state.view(0).to_json()
    assert [(seat["kind"], seat["name"], seat["yours"]) for seat in seen["seats"]] == [
        ("person", "Ada", True),
        ("open", "", False),
    ]
    assert model(Snapshot).model_validate(seen).model_dump() == seen


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_number_of_seats_sets_the_number_of_players(service, players):
    host = service.device()
    assert len(host.look(host.create("frogiz", [HERE] * players))["view"]["rows"]) == players


@pytest.mark.parametrize(
    ("game", "seats", "options", "code"),
    [
        ("chess", [HERE, HERE], {}, "option_choice"),
        ("pifrog", [HERE, HERE, HERE], {}, "seat_count"),
        ("frogiz", [HERE, HERE], {"players": 3}, "seat_count"),
        ("frogiz", [HERE], {}, "invalid_request"),
        ("frogiz", [HERE] * 5, {}, "invalid_request"),
        ("frogiz", [HERE, {"kind": "ghost"}], {}, "invalid_request"),
        ("frogiz", [HERE, bot("level8")], {}, "option_choice"),
        ("frogiz", [HERE, HERE], {"colour": "green"}, "option_unknown"),
        ("pifrog", [HERE, HERE], {"seed": 1}, "option_unknown"),
        ("frogiz", [HERE, HERE], {"row": 9}, "option_range"),
        ("frogiz", [HERE, OPEN], {"seed": 0}, "scripted_table"),
        ("frogiz", [HERE, OPEN], {"decks": []}, "scripted_table"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused_with_its_cause(single, game, seats, options, code):
    host = single.device()
    assert host.try_create(game, seats, options).problem == (422, code)
    assert host.tables() == []


def test_a_seed_of_zero_deals_as_the_library_does(service):
    host = service.device()
    table = host.create("frogiz", options={"seed": 0})
    assert host.act(table, "draw").ok()["view"] == frogiz.new_game(seed=0).play("draw").view(0).to_json()


def test_guests_take_the_open_seats_in_order_until_the_table_is_full(service):
    table = service.device().create("frogiz", [OPEN, HERE, OPEN])
    first, second = (service.stranger().join(table, name=name).ok() for name in ("Bo", "Cy"))
    assert (first["seat"], second["seat"]) == (0, 2)
    assert service.stranger().join(table, name="Di").problem == (409, "table_full")
    seats = Device(service, second["token"]).look(table)["seats"]
    assert [(seat["name"], seat["yours"]) for seat in seats] == [("Bo", False), ("", False), ("Cy", True)]


def test_only_the_device_to_move_gets_legal_actions(service):
    table, host, guest = service.duel()
    devices = (host, guest, service.device(), service.stranger())
    assert [bool(device.look(table)["legal_actions"]) for device in devices] == [True, False, False, False]


def test_an_action_is_answered_with_the_snapshot_after_it(service):
    table, host, guest = service.duel()
    after = host.act(table, "d1-d2", 1).ok()
    assert (after["version"], after["to_move"], after["legal_actions"]) == (2, 1, [])
    assert after["events"] == pifrog.new_game(**FORWARD).play("d1-d2").events
    assert after == host.look(table)
    assert guest.look(table)["legal_actions"]


def test_a_refused_action_has_the_status_of_its_cause_and_changes_nothing(service):
    table, host, guest = service.duel()
    before = host.look(table)
    assert service.stranger().act(table, "d1-d2").problem == (403, "not_seated")
    assert service.device().act(table, "d1-d2").problem == (403, "not_seated")
    assert guest.act(table, "d7-d6").problem == (403, "not_your_turn")
    assert host.act(table, "d1-d2", 0).problem == (409, "stale_version")
    assert host.act(table, "d1-d2", 2).json["params"] == {"version": 1}
    assert host.act(table, "d1-d3").status == host.act(table, "hop!").status == 422
    assert host.look(table) == before


def test_no_action_follows_the_end_of_a_game(service):
    table, host, guest = service.duel(options=PIGS_WIN)
    assert host.act(table, "d3xd4").ok()["outcome"] == {"winners": [0], "reason": "captures"}
    assert guest.act(table, "a7-a6").problem == (422, "game_over")


def test_check_gives_the_refusal_that_playing_would_and_plays_nothing(service):
    table, host, _ = service.duel()
    assert host.get(f"/api/tables/{table}/check?action=d1-d2").ok() == {"refusal": None}
    assert (
        host.get(f"/api/tables/{table}/check?action=d1-d3").ok()["refusal"] == host.act(table, "d1-d3").json
    )
    assert host.look(table)["actions"] == 0


@pytest.mark.parametrize("table", [NOWHERE, "nonsense", quote("\0'é")])
def test_every_route_of_an_unknown_table_gives_404(service, table):
    device = service.device()
    answers = [device.join(table), device.act(table, "draw", 0), device.command(table, "resign")]
    ends = ("", "/record", "/hint", "/check?action=draw", "/invite", "/qr.svg")
    answers += [device.leave(table), *(device.get(f"/api/tables/{table}{end}") for end in ends)]
    assert {answer.problem for answer in answers} == {(404, "no_such_table")}
    assert device.watch(table).close_code() == 4404


@pytest.mark.parametrize("form", ["json", "pgn"])
def test_with_hints_off_a_browser_gets_no_record_until_the_game_ends(service, form):
    def saved(table):
        cookie = {"Cookie": f"frogpond={host.token}"}
        return service.stranger().get(f"/api/tables/{table}/record?format={form}", cookie)

    with_hints, host, _ = service.duel(hints=True)
    assert saved(with_hints).status == 200
    table, host, guest = service.duel()
    assert saved(table).problem == (409, "still_playing")
    guest.command(table, "resign").ok()
    assert saved(table).status == 200


def test_the_list_goes_on_from_an_offset(service):
    host = service.device()
    made = {host.create() for _ in range(102)}
    first, rest = (host.get(f"/api/tables?offset={offset}").ok() for offset in (0, 100))
    assert (len(first), len(rest), {each["id"] for each in first + rest}) == (100, 2, made)
    for offset in (-1, "x", 2**70):
        assert host.get(f"/api/tables?offset={offset}").problem == (422, "invalid_request")


def test_a_program_can_have_a_pifrog_record_at_any_point(service):
    table, host, _ = service.duel()
    seen = host.play(table)
    assert (
        records.loads(service.stranger().get(f"/api/tables/{table}/record").body).position
        == (seen["view"]["position"])
    )


def test_a_frogiz_record_waits_for_the_end_and_then_replays_to_it(service):
    table, host, guest = service.duel("frogiz", {"row": 1})
    assert host.get(f"/api/tables/{table}/record").problem == (409, "still_secret")
    end = finish(table, host, guest)
    state = records.loads(host.get(f"/api/tables/{table}/record").body)
    assert (state.view().to_json(), state.outcome.to_json()) == (end["view"], end["outcome"])


def test_the_list_has_ones_turn_first_then_games_in_play_then_finished_ones(service):
    host, before = service.device(), time.time()
    mine, theirs, over, newer = (host.create("pifrog", [HERE, OPEN], FORWARD) for _ in range(4))
    service.device().create()
    host.play(theirs)
    host.command(over, "resign").ok()
    listed = host.get("/api/tables").ok()
    assert [table["id"] for table in listed] == [newer, mine, theirs, over]
    for table in listed:
        assert before <= table.pop("updated") <= time.time()
        assert table.pop("progress") == [{"done": 0, "goal": 5}] * 2
        assert table.items() <= host.look(table["id"]).items()
    assert service.stranger().tables() == []


def test_leaving_opens_ones_seat_and_hands_the_table_on(service):
    table, host, guest = service.duel()
    assert service.device().leave(table).problem == (403, "not_seated")
    assert host.leave(table).status == 204
    seen = guest.look(table)
    assert (seen["seats"][0]["kind"], seen["host"]) == ("open", True)
    assert (host.tables(), guest.tables()) == ([], [table])


def test_the_last_to_leave_deletes_the_table_with_its_names_and_its_log(service):
    table, host, guest = service.duel()
    watcher = service.stranger().watch(table)
    assert host.leave(table).status == guest.leave(table).status == 204
    assert watcher.close_code() == 4404
    assert [guest.get(f"/api/tables/{table}").status for _ in service.servers] == [404] * len(service.servers)
    with back_door(service.database) as connection:
        row = connection.execute(sa.select(schema.tables).where(schema.tables.c.id == table)).one()
    assert (row.setup, row.listing, service.log(table)) == (None, None, [])


def test_a_browser_is_known_by_a_cookie_that_scripts_cannot_read(single):
    answer = single.stranger().try_create()
    cookie = answer.headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie and "Secure" not in cookie
    seen = single.stranger().get(f"/api/tables/{answer.json['id']}", {"Cookie": cookie.partition(";")[0]})
    assert seen.ok()["legal_actions"]


def test_the_database_holds_no_token_and_no_request_id(service):
    made = service.stranger().try_create("frogiz", [HERE, OPEN], request_id="making-it").ok(201)
    joined = service.stranger().join(made["id"], request_id="joining-it").ok()
    host = Device(service, made["token"])
    host.act(made["id"], "draw", request_id="playing-it").ok()
    with back_door(service.database) as connection:
        stored = repr([connection.execute(table.select()).all() for table in schema.metadata.sorted_tables])
    assert host.hash in stored
    for secret in (made["token"], joined["token"], "making-it", "joining-it", "playing-it"):
        assert secret not in stored
    assert Device(service, host.hash).act(made["id"], "discard").problem == (403, "not_seated")


def test_each_game_climb_and_rematch_gets_a_fresh_128_bit_seed_stored_as_text(service):
    host = service.device()
    first = host.create("frogiz", options={"row": 1, "seed": 3})
    finish(first, host)
    tables = [host.command(first, "long_game").ok()["next"], host.create("frogiz"), host.create("frogiz")]
    for _ in range(13):
        host.command(tables[-1], "resign").ok()
        tables.append(host.command(tables[-1], "rematch").ok()["next"])
    seeds = [service.setup(table).options["seed"] for table in tables]
    assert {type(seed) for seed in seeds} == {str}
    assert len(set(seeds)) == len(seeds)
    assert all(2**90 < int(seed) < 2**128 for seed in seeds) and max(map(int, seeds)) >= 2**126
    derived = records.loads(host.get(f"/api/tables/{first}/record").body).long_game()
    assert seeds[0] != json.loads(records.dumps(derived))["options"]["seed"]


def test_health_and_the_description_of_the_routes_are_served(single):
    assert single.stranger().get("/healthz").ok() == {"status": "ok"}
    paths = single.stranger().get("/openapi.json").ok()["paths"]
    ends = ("", "/actions", "/check", "/commands", "/hint", "/invite", "/join", "/qr.svg", "/record")
    assert {"/healthz", "/api/tables", *(f"/api/tables/{{table_id}}{end}" for end in ends)} <= paths.keys()


def test_an_unknown_address_or_method_is_a_problem_like_any_other(single):
    assert single.stranger().get("/api/frogs").problem == (404, "not_found")
    assert single.stranger().post("/healthz", {}).problem == (405, "bad_request")
