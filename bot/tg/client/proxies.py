"""Which proxy, if any, the environment names for an address."""

import ipaddress
import urllib.request
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import SplitResult, urlsplit

from bot.errors import SetupError

# Desktops write socks://, and curl's users socks5h://.
_SCHEMES = {
    "http": "http",
    "https": "https",
    "socks": "socks5",
    "socks4": "socks4",
    "socks4a": "socks4",
    "socks5": "socks5",
    "socks5h": "socks5",
}
_SOCKS_PORT = 1080


@dataclass(frozen=True)
class Proxies:
    by_scheme: dict[str, str] = field(repr=False)  # A proxy's address may hold a password.
    no_proxy: str

    @classmethod
    def from_environment(cls) -> Self:
        found = urllib.request.getproxies()
        names = {scheme: scheme if scheme in found else "all" for scheme in ("http", "https")}
        by_scheme = {
            scheme: _proxy_url(f"{name.upper()}_PROXY", found[name])
            for scheme, name in names.items()
            if name in found
        }
        return cls(by_scheme, found.get("no", ""))

    def choose(self, url: SplitResult) -> str | None:
        exempt = urllib.request.proxy_bypass_environment(  # type: ignore[attr-defined]
            url.netloc, {"no": self.no_proxy}
        )
        if exempt or _is_loopback(url.hostname or ""):
            return None
        return self.by_scheme.get(url.scheme)


def _proxy_url(variable: str, value: str) -> str:
    value = value.strip().strip("\"'")
    try:
        url = urlsplit(value if "://" in value else f"http://{value}")
        scheme, port = _SCHEMES.get(url.scheme), url.port
        if scheme and url.hostname:
            default_port = f":{_SOCKS_PORT}" if scheme.startswith("socks") and not port else ""
            return f"{scheme}://{url.netloc}{default_port}"
    except ValueError:
        pass  # Its message may quote the password.
    raise SetupError(f"{variable} is not valid: write http://host:port or socks5://host:port.")


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
