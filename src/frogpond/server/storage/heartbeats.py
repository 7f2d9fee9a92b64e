"""The service's pulse, among the settings. Each function blocks, so `store.py` runs it on a thread."""

import orjson
import sqlalchemy as sa

from frogpond.server.storage.schema import settings
from frogpond.service.ports import Pulse

_NAME = "pulse"


def read(connection: sa.Connection) -> Pulse | None:
    text = connection.scalar(sa.select(settings.c.value).where(settings.c.name == _NAME))
    return None if text is None else Pulse(*orjson.loads(text))


def replace(connection: sa.Connection, old: Pulse | None, new: Pulse) -> bool:
    try:
        with connection.begin():
            if old is None:
                connection.execute(settings.insert().values(name=_NAME, value=_text(new)))
                return True
            unchanged = settings.update().where(settings.c.name == _NAME, settings.c.value == _text(old))
            return connection.execute(unchanged.values(value=_text(new))).rowcount == 1
    except sa.exc.IntegrityError:
        return False


def _text(pulse: Pulse) -> str:
    return orjson.dumps([float(pulse.time), float(pulse.uptime)]).decode()
