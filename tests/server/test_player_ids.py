"""A seat carries the id of the player who took it, for the device that holds it."""


def players(snapshot):
    return [seat["player"] for seat in snapshot["seats"]]


def test_a_players_id_goes_with_them_into_the_next_game_and_is_shown_to_nobody_else(service):
    host, guest = service.device(), service.device()
    seats = [{"kind": "here", "player": "mia7"}, {"kind": "open"}]
    table = host.post("/api/tables", {"game": "pifrog", "seats": seats}).ok(201)["id"]
    guest.post(f"/api/tables/{table}/join", {"player": "ben3"}).ok()
    assert [players(each.look(table)) for each in (host, guest, service.stranger())] == [
        ["mia7", ""],
        ["", "ben3"],
        ["", ""],
    ]
    host.command(table, "resign").ok()
    host.command(table, "rematch").ok()
    rematch = guest.command(table, "rematch").ok()["next"]
    assert [players(each.look(rematch)) for each in (host, guest)] == [["", "mia7"], ["ben3", ""]]
