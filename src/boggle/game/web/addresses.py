"""Where the server listens, and the addresses and secrets by which it is reached."""

import errno
import secrets
import socket
import sys
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network
from typing import Any, Final, Literal, TypeAlias

import ifaddr

from boggle.errors import BoggleError, option

LOOPBACK: Final = "127.0.0.1"
_EVERY_INTERFACE: Final = "0.0.0.0"
MOST_SOCKETS: Final = 500  # a browser opens up to six, and on Windows select takes only 512
_OTHER_FILES: Final = 32  # the standard streams, the event loop's own, the history, a word list
# Someone without a camera types the guests' secret, so it has nothing like l, 1, O and 0.
_SECRET_LETTERS: Final = "abcdefghjkmnpqrstuvwxyz23456789"
# A home's network is most likely in the first. The last is also where containers live.
_LIKELY_NETWORKS: Final = "192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"

Role: TypeAlias = Literal["host", "guest"]


def _secret(length: int) -> str:
    return "".join(secrets.choice(_SECRET_LETTERS) for _ in range(length))


@dataclass(frozen=True)
class Addresses:
    port: int
    lan: tuple[str, ...] = ()  # this machine's addresses, the likeliest to reach a phone first
    host_secret: str = field(default_factory=lambda: _secret(26))  # 128 bits
    guest_secret: str = field(default_factory=lambda: _secret(12))  # 59 bits

    def for_host(self, machine: str = LOOPBACK) -> str:
        return f"http://{machine}:{self.port}/{self.host_secret}/"

    def for_guests(self, machine: str | None = None) -> str:
        machine = machine or next(iter(self.lan), LOOPBACK)
        return f"http://{machine}:{self.port}/{self.guest_secret}/"

    def role_of(self, secret: str) -> Role | None:
        given = secret.encode(errors="replace")
        if secrets.compare_digest(given, self.host_secret.encode()):
            return "host"
        return "guest" if secrets.compare_digest(given, self.guest_secret.encode()) else None

    @property
    def machine_names(self) -> set[str]:
        """What a request's Host may be. Any other name may be a stranger's, pointed at us."""
        names = {LOOPBACK, "localhost", *self.lan}
        if self.lan:
            own = socket.gethostname().lower().partition(".")[0]
            names |= {own, f"{own}.local"}
        return names


def lan_addresses() -> tuple[str, ...]:
    found = {IPv4Address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4}
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local)]
    if not usable:
        raise BoggleError("this machine is on no network: join one, or leave out " + option("lan"))

    def unlikeliness(ip: IPv4Address) -> tuple[list[bool], bool, IPv4Address]:
        # A machine that is number 1 of a network is mostly its maker: it is a virtual one.
        return [ip not in IPv4Network(each) for each in _LIKELY_NETWORKS], ip.packed[-1] == 1, ip

    return tuple(map(str, sorted(usable, key=unlikeliness)))


class _Listener(socket.socket):
    """Hangs up at once on a connection that is one too many."""

    _accepted: tuple[socket.socket, ...] = ()

    def __init__(self, fileno: int) -> None:
        super().__init__(fileno=fileno)
        self._spare_files = _allow_open_files(MOST_SOCKETS + _OTHER_FILES) - _OTHER_FILES

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        still_open = [each for each in self._accepted if each.fileno() != -1]
        if len(still_open) >= min(MOST_SOCKETS, self._spare_files):
            connection.close()
            raise ConnectionAbortedError  # which asyncio takes for no connection at all
        self._accepted = (*still_open, connection)
        return connection, address


def _allow_open_files(wanted: int) -> int:
    """Raise this process's limit, which on macOS starts at 256. Returns how many it may open."""
    if sys.platform == "win32":
        return wanted
    import resource

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed, most = (wanted if n == resource.RLIM_INFINITY else min(n, wanted) for n in limits)
    if allowed < most:
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, limits[1]))
    return most


def listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server((_EVERY_INTERFACE if lan else LOOPBACK, port))
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        cause = str(error.strerror).partition(" (while")[0]  # os.strerror knows none on Windows
        trouble = "is in use" if in_use else f"cannot be opened ({cause})"
        raise BoggleError(
            f"port {port} {trouble}: choose another, or let " + option("port", 0) + " pick one"
        ) from None
    # Connections inherit it. Without it, an answer may wait 40 ms for the message before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return _Listener(listener.detach())
