"""A gathering on a real server, with its organiser and its players' devices."""

from tests.service.helpers import FORWARD


class Club:
    def __init__(self, service, count=0, game="pifrog", **plan):
        self.service, self.organiser, self.players = service, service.device(), []
        body = {"game": game, "options": FORWARD if game == "pifrog" else {"row": 1}, **plan}
        self.id = self.organiser.post("/api/gatherings", body).ok(201)["id"]
        self.path = f"/api/gatherings/{self.id}"
        for _ in range(count):
            self.join()

    def join(self, **who):
        device = self.service.device()
        joined = device.post(f"{self.path}/join", who or {"animal": "duck"}).ok()
        assert joined["player"] == len(self.players)
        self.players.append(device)
        return device

    def look(self, device=None):
        return (device or self.organiser).get(self.path).ok()

    def follow(self, device=None):
        return (device or self.organiser).watch(self.id, kind="gatherings")

    def try_command(self, name, device=None, **details):
        return (device or self.organiser).post(f"{self.path}/commands", {"command": name, **details})

    def command(self, name, device=None, **details):
        return self.try_command(name, device, **details).ok()

    def start(self):
        """Start the next round, and return its boards."""
        return self.command("start_round", round=self.look()["rounds"])["round"]["boards"]

    def points(self):
        return {each["player"]: each["points"] for each in self.look()["standings"]}
