"""Devices' tokens, tables' ids, and the keys by which a repeated request is known."""

import base64
import hashlib
import hmac
import json
import re
import secrets

_TOKEN = re.compile(r"[A-Za-z0-9_-]{32,128}")
_TABLE_ID = re.compile(r"[a-z2-7]{24}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def device_of(token: str) -> str:
    """What the database holds in place of a token."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def retry_token(secret: bytes, *request: object) -> str:
    """The token for a caller that has none yet. The same request gets the same token again."""
    return _keyed(secret, "token", request).hex()


def table_id(secret: bytes, *request: object) -> str:
    """120 bits that cannot be guessed. The same request names the same table again."""
    return base64.b32encode(_keyed(secret, "table", request)[:15]).decode().lower()


def seat_key(secret: bytes, table: str, seat: int, taken_at: int) -> str:
    """120 bits that open one seat, until it changes hands. They are stored nowhere."""
    return base64.b32encode(_keyed(secret, "seat", (table, seat, taken_at))[:15]).decode().lower()


def same_key(expected: str, given: str) -> bool:
    """In constant time. `compare_digest` raises on text that is not ASCII, so that is escaped first."""
    return hmac.compare_digest(expected, ascii(given)[1:-1])


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def request_key(device: str | None, purpose: str, request_id: str | None) -> str:
    if request_id is None:
        return ""
    return hashlib.blake2b(f"{device}:{purpose}:{request_id!a}".encode(), digest_size=10).hexdigest()


def _keyed(secret: bytes, purpose: str, request: tuple[object, ...]) -> bytes:
    return hmac.digest(secret, json.dumps([purpose, request]).encode(), "sha256")
