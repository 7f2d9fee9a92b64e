"""A stand-in for js/database.js, for tests that need no browser."""

import json


class MemoryDatabase:
    def __init__(self):
        self.tables = {}
        """By id: the head, and the log."""
        self.full = False

    async def write(self, text):
        changes = json.loads(text)
        for change in changes:
            head, _ = self._table(change["head"]["id"])
            if (head and head["version"]) != change["base"]:
                return False
        if self.full:
            return None
        for change in changes:
            head, entries = change["head"], change["entries"]
            kept = self._table(head["id"])[1][: head["version"] - len(entries)]
            self.tables[head["id"]] = head, kept + entries if head["setup"] else []
        return True

    async def read(self, table_id, after):
        head, log = self._table(table_id)
        return json.dumps({"head": head, "entries": log[after:]})

    async def heads(self):
        return json.dumps([head for head, _ in self.tables.values()])

    async def forget(self, table_id):
        del self.tables[table_id]
        return True

    def _table(self, table_id):
        return self.tables.get(table_id, (None, []))
