"""A seat carries the id of the player who took it, for the device that holds it."""

from tests.server.gatherings import Club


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


def test_a_players_id_goes_to_their_tables_at_a_gathering_and_follows_them_to_a_new_device(single):
    club = Club(single)
    mia, ben = club.join(name="Mia", player="mia7"), club.join(name="Ben")
    ben.post(f"{club.path}/join", {"player": "ben3"}).ok()
    mia.post(f"{club.path}/join", {}).ok()
    table = club.start()[0]["table"]
    assert ["".join(players(each.look(table))) for each in (mia, ben, club.organiser)] == ["mia7", "ben3", ""]
    assert all(b"mia7" not in ben.get(path).body for path in (club.path, f"{club.path}/boards"))
    tablet = club.join(name="Mia", player="mia8")
    club.command("give_back", player=0, newcomer=2)
    assert "".join(players(tablet.look(table))) == "mia8"
