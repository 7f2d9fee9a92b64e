"""The addresses by which a static site and its server know each other."""

import re

from frogpond.core.errors import OptionError, quoted

_URL = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?P<port>:[0-9]{1,5})?"
    r"(?P<path>(/[\w.~%+-]*)*)(#.*)?",
    re.IGNORECASE | re.ASCII,
)


def checked(text: str, flag: str) -> str:
    """The address as a browser writes it, ending in a slash. It may be that of any screen."""
    found = _URL.fullmatch(text.strip())
    if found is None:
        raise OptionError(
            "site_url",
            "{flag} must be an address like https://frogs.example.org, in ASCII, and not {given}",
            flag=flag,
            given=quoted(text),
        )
    scheme, path = found["scheme"].lower(), found["path"].removesuffix("/index.html").rstrip("/")
    port = "" if found["port"] in (None, ":443" if scheme == "https" else ":80") else found["port"]
    return f"{scheme}://{found['host'].lower()}{port}{path}/"


def origin(url: str) -> str:
    return "/".join(url.split("/")[:3])
