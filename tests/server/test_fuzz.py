"""Generated input finds no 5xx, hang or traceback."""

import json
import random
from contextlib import suppress
from pathlib import Path

from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from frogpond import RecordError, records
from frogpond.gatherings import commands
from tests.long_runs import short_or_long
from tests.server.clients import COMPILING, HERE, OPEN, PATIENCE
from tests.server.gatherings import Club

EFFORT = short_or_long(1, 5)
RECORDS = [path.read_bytes() for path in sorted(Path(__file__).parents[1].glob("records/*.json"))]
ODD_VALUES = [
    *(None, True, 0, -1, 1.5, 2**70, float("nan"), float("inf"), [], {}, [[]], [None], {"type": {}}, [0, 1]),
    *("", "\0", "\ud800", "é" * 300, "{0}", "draw", "ping", "react", "place:٣", "d3xd4", "frogiz", "pifrog"),
]
OPTIONS = {
    "frogiz": ["players", "first", "row", "climb_to", "last_chance", "seed", "decks"],
    "pifrog": [
        "position",
        "layout",
        "first",
        "setup",
        "max_jumps",
        "repetition_limit",
        "quiet_limit",
        "self",
    ],
}


def with_odd_value(value, rng):
    """A copy with one part, at any depth, replaced or removed."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.15:
        return rng.choice(ODD_VALUES)
    copy, key = value.copy(), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.2:
        del copy[key]
    else:
        copy[key] = with_odd_value(value[key], rng)
    return copy


def mangled(data, rng):
    if rng.random() < 0.5:
        return json.dumps(with_odd_value(json.loads(data), rng)).encode()
    return with_odd_bytes(data, rng)


def with_odd_bytes(data, rng):
    start = rng.randrange(len(data))
    end = start + rng.choice([0, 1, 1, 5, 10**6])
    return (
        data[:start]
        + rng.choice([b"", rng.randbytes(3), b"[" * 2000, data[start:end] * 2, b'"'])
        + data[end:]
    )


def test_the_record_reader_gives_a_game_or_a_record_error():
    rng, read, refused = random.Random(0), 0, set()
    for _ in range(400 * EFFORT):
        try:
            state = records.loads(mangled(rng.choice(RECORDS), rng))
        except RecordError as error:
            refused.add(error.code)
            str(error).encode()
        else:
            assert records.loads(records.dumps(state)) == state
            read += 1
    assert read and len(refused) >= 4


def test_a_socket_answers_any_message_or_frame_by_going_on_or_by_closing(single):
    rng, codes = random.Random(0), set()
    table, host, _ = single.duel()
    for _ in range(120 * EFFORT):
        live = rng.choice([host, single.stranger()]).watch(table)
        data = mangled(rng.choice([b'{"type": "ping"}', b'{"type": "react", "picture": "wow"}']), rng)
        opcode = rng.choice([Opcode.TEXT] * 6 + list(Opcode))
        frame = bytearray(Frame(Opcode.TEXT, data).serialize(mask=rng.random() < 0.95))
        frame[0] = rng.choice([0x80] * 8 + [0, 0xC0]) | opcode
        with suppress(ConnectionClosed, OSError):
            live.socket.socket.sendall(frame)
            live.send(type="ping")
            live.send(type="goodbye")
        codes.add(live.close_code())
        live.socket.close()
    assert {1002, 1007, 1008} <= codes <= {None, 1002, 1005, 1007, 1008}
    assert host.play(table)["actions"] == 1


def test_odd_options_and_actions_get_a_table_or_a_4xx(single):
    """Schemathesis cannot guess these, since the description of the routes leaves them open."""
    rng, host, statuses = random.Random(0), single.device(), set()
    for _ in range(150 * EFFORT):
        game = rng.choice(list(OPTIONS))
        made = host.try_create(game, options={rng.choice(OPTIONS[game]): rng.choice(ODD_VALUES)})
        statuses.add(made.status)
        if made.status == 201:
            for action in rng.sample(ODD_VALUES, 8):
                statuses.add(host.act(made.json["id"], action, 0).status)
    assert {201, 422} <= statuses <= {200, 201, 409, 422}


def test_any_run_of_commands_leaves_a_gathering_that_can_go_on(single):
    rng, statuses = random.Random(0), set()
    for game in OPTIONS:
        club = Club(single, 5, game)
        for _ in range(150 * EFFORT):
            fields = {name: rng.randrange(-1, 7) for name in ("player", "newcomer")}
            fields |= {"round": rng.randrange(-1, club.look()["rounds"] + 2), "board": rng.randrange(-1, 3)}
            fields |= {"winners": rng.sample(range(3), rng.randrange(3)), "bot": "random"}
            if rng.random() < 0.3:
                fields[rng.choice(list(fields))] = rng.choice(ODD_VALUES)
            statuses.add(club.try_command(rng.choice(commands.NAMES), **fields).status)
        rounds = club.command("reopen")["rounds"]
        club.command("add_bot", bot="random")
        club.command("add_bot", bot="random")
        if rounds:
            club.command("end_round", round=rounds - 1)
        assert club.start()
        club.command("end_round", round=rounds)
        assert club.organiser.get(f"{club.path}/standings.csv").status == 200
        assert club.organiser.get(f"{club.path}/games").status == 200
    assert statuses == {200, 409, 422}


def test_schemathesis_finds_no_5xx_and_no_answer_outside_the_description(single):
    import schemathesis  # Slow to import, and no other test needs it.
    from hypothesis import HealthCheck, given, settings
    from hypothesis import strategies as st
    from schemathesis.specs.openapi import checks

    host, url = single.device(), single.servers[0].url
    host.wait(host.create(), lambda seen: seen["bots_ready"], COMPILING)  # Or a search would seem to hang.
    description = schemathesis.openapi.from_dict(host.get("/openapi.json").ok())
    wanted = [
        schemathesis.checks.not_a_server_error,
        checks.status_code_conformance,
        checks.content_type_conformance,
        checks.response_schema_conformance,
    ]
    statuses = set()
    for result in description.get_all_operations():
        operation = result.ok()
        tables = [host.create(game, [HERE, OPEN], hints=game == "frogiz") for game in ("frogiz", "pifrog")]
        cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)

        @settings(
            max_examples=short_or_long(8, 60),
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(case=cases, table=st.sampled_from([0, 1, 0, 1, None]))
        def run(tables, case, table):
            if table is not None and "table_id" in (case.path_parameters or {}):
                case.path_parameters["table_id"] = tables[table]
            headers = {"Authorization": f"Bearer {host.token}"}
            response = case.call(base_url=url, headers=headers, timeout=PATIENCE)
            statuses.add(response.status_code)
            case.validate_response(response, checks=wanted)

        run(tables)
    assert {200, 404, 422} <= statuses
