"""Getting back to a seat, over HTTP and across workers."""


def test_a_seats_key_follows_the_hash_and_is_in_no_snapshot_no_log_and_no_output(service):
    table, host, guest = service.duel()
    path = f"/api/tables/{table}"
    public, _, key = host.get(f"{path}/seats/0/link").ok()["url"].partition("#seat=")
    assert (public.rpartition("/")[2], len(key)) == (table, 24)
    for route in ("link", "qr.svg"):
        assert guest.get(f"{path}/seats/1/{route}").status == 200
        assert host.get(f"{path}/seats/1/{route}").problem == (403, "not_your_seat")
        for nosy in (guest, service.device(), service.stranger()):
            assert nosy.get(f"{path}/seats/0/{route}").problem == (403, "not_your_seat")
    phone = service.device()
    assert phone.post(f"{path}/return", {"key": key}).ok()["host"]
    assert (phone.tables(), host.tables()) == ([table], [])
    written = [
        phone.look(table),
        guest.look(table),
        service.log(table),
        *(each.output for each in service.servers),
    ]
    assert key not in str(written)
    phone.command(table, "free_seat", seat=0).ok()
    assert host.post(f"{path}/return", {"key": key}).problem == (403, "wrong_key")


def test_the_pages_own_cookie_brings_a_device_back_after_it_was_given_a_new_token(service):
    table, host, _ = service.duel()
    browser = service.stranger()
    key = browser.post("/api/token", None, {"Cookie": f"frogpond={host.token}"}).ok()["token"]
    fresh = browser.post("/api/token", None).ok()["token"]
    both = {"Cookie": f"frogpond={fresh}; frogpond_key={key}"}
    assert browser.get(f"/api/tables/{table}", both).ok()["host"]
    assert browser.get("/", both).headers["Set-Cookie"].startswith(f"frogpond={key};")
    assert not browser.get(f"/api/tables/{table}", {"Cookie": f"frogpond_key={fresh}"}).ok()["host"]
    assert browser.get(f"/api/tables/{table}", {"Cookie": f"frogpond={key}; frogpond_key=cut"}).ok()["host"]
    assert browser.get(f"/api/tables/{table}", {"Authorization": f"Bearer {key}"}).ok()["host"]
    assert host.post("/api/token", None, {"Origin": "https://example.org"}).problem == (403, "wrong_origin")
    assert key not in str([service.log(table), service.setup(table), *(s.output for s in service.servers)])


def test_a_restart_that_is_sent_again_makes_one_table(service):
    table, host, _ = service.duel()
    path, body = f"/api/tables/{table}/restart", {"seat": 0, "player": "p1", "request_id": "once"}
    assert host.post(path, body).problem == (409, "not_available")
    returner = service.device()
    assert returner.post(path, {"seat": 2}).problem == (422, "option_range")
    (made,) = {returner.post(path, body).ok(201)["id"] for _ in range(2)}
    assert (returner.tables(), returner.look(made)["places"][0]["player"]) == ([made], "p1")


def test_a_claim_is_confirmed_through_any_worker(service):
    table, _, guest = service.duel()
    path, returner = f"/api/tables/{table}/claim", service.device()
    assert service.stranger().post(path, {"seat": 0}).problem == (403, "no_token")
    assert returner.post(path, {"seat": 2}).problem == (422, "option_range")
    assert returner.post(path, {"seat": 0}).ok()["claim"] == {"seat": 0, "yours": True}
    guest.command(table, "confirm_claim", seat=0).ok()
    assert returner.act(table, "d1-d2").ok()["host"]
    assert returner.tables() == [table]
