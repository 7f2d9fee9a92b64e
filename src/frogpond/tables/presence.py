"""Which devices are connected to which tables through other workers."""


class Presence:
    def __init__(self) -> None:
        self._tables: dict[str, set[tuple[str, str]]] = {}

    def at(self, table_id: str) -> set[str]:
        return {device for _, device in self._tables.get(table_id, ())}

    def mark(self, worker: str, table_id: str, device: str, connected: bool) -> None:
        present = self._tables.setdefault(table_id, set())
        (present.add if connected else present.discard)((worker, device))
        if not present:
            del self._tables[table_id]

    def forget(self, worker: str) -> set[str]:
        """Drop all that a worker has said, and return the tables that this changes."""
        gone = [
            (table_id, device)
            for table_id, present in self._tables.items()
            for source, device in present
            if source == worker
        ]
        for table_id, device in gone:
            self.mark(worker, table_id, device, False)
        return {table_id for table_id, _ in gone}
