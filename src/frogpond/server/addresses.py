"""The addresses at which the server is reached: this machine's, the home network's and a public one."""

import ipaddress
import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from frogpond.core.errors import N_, OptionError
from frogpond.ui import site_urls

_HOST = re.compile(r"(?P<name>[a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(:[0-9]{1,5})?")
# Containers, virtual machines and VPNs have private addresses too, which a phone cannot reach.
_VIRTUAL = re.compile(
    r"docker|^br-|^bridge|veth|virbr|virtual|vmnet|vbox|^u?tun|^tap|^wg|tailscale|vpn", re.I
)
_HOME_NETWORKS = [ipaddress.ip_network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


@dataclass(frozen=True)
class Addresses:
    host: str  # The address listened on.
    port: int
    public_url: str | None = None  # Where a reverse proxy serves it, from `checked_public_url`.
    site: str | None = None  # The static site that may use it, from `site_urls.checked`.

    @cached_property
    def site_origin(self) -> str | None:
        return self.site and site_urls.origin(self.site)

    @property
    def url(self) -> str:
        """The address for this machine's own browser."""
        return self._url({"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(self.host, self.host))

    @property
    def loopback_only(self) -> bool:
        return is_loopback(self.host)

    def lan_urls(self) -> list[str]:
        """The addresses for other devices on the network, likeliest first."""
        if self.loopback_only:
            return []
        everywhere = self.host in ("0.0.0.0", "", "::")
        return [self._url(address) for address in lan_addresses()] if everywhere else [self.url]

    def answers_to(self, host: str) -> bool:
        """Otherwise any web page could reach a loopback server through a name of its own that points here."""
        name = name_in(host)
        public = self.public_url and name_in(self.public_url.partition("://")[2])
        return name is not None and (not self.loopback_only or name == public or is_loopback(name))

    def is_own(self, origin: str, host: str) -> bool:
        return origin in (f"http://{host}", f"https://{host}", self.public_url)

    def for_others(self, scheme: str, host: str) -> tuple[str, bool]:
        """The address to share with another device, and whether one can reach it."""
        if self.public_url:
            return self.public_url, True
        name = name_in(host) or ""
        if not is_loopback(name) and name != "0.0.0.0":
            return f"{scheme}://{host}", True
        lan = self.lan_urls()
        return (lan[0], True) if lan else (f"{scheme}://{host}", False)

    def _url(self, name: str) -> str:
        return f"http://[{name}]:{self.port}" if ":" in name else f"http://{name}:{self.port}"


def checked_public_url(text: str) -> str:
    """The URL as a browser writes it in `Origin`."""
    scheme, _, host = text.lower().removesuffix("/").partition("://")
    if scheme not in ("http", "https") or name_in(host) is None:
        raise OptionError(
            "public_url", N_("--public-url must be like https://frogs.example.org, in ASCII and with no path")
        )
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def name_in(host: str) -> str | None:
    """A `Host` header less its port, or None if it is not one."""
    found = _HOST.fullmatch(host)
    return found["name"].strip("[]") if found else None


@lru_cache(maxsize=64)
def is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, read afresh because a laptop changes network."""
    import ifaddr

    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            address = ipaddress.ip_address(ip.ip) if isinstance(ip.ip, str) else None
            if address and not (address.is_loopback or address.is_link_local):
                home = [address not in network for network in _HOME_NETWORKS]
                ranked.append((bool(_VIRTUAL.search(adapter.nice_name)), home, str(address)))
    return [address for *_, address in sorted(ranked)]
