"""What the terminal shows once the server listens."""

import sys
from io import StringIO

import segno

from tablee.server.network import Reach

_IF_A_JOIN_FAILS = """\
If a device cannot join:
  - it must be on the same network as this machine, and not on a guest Wi-Fi or on mobile data;
  - a VPN, on either side, may hide that network;
  - this machine's firewall must let port {port} in;
  - the address begins with http://, not https://."""
_NO_NETWORK = "This machine is on no network. Once it has joined one, a table's Invite shows the address."
_OWNER = "To be the owner there, enter in the lobby the key that `tablee key` prints."
# A camera needs dark squares on a light ground, whatever the terminal's colours.
_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def greeting(reach: Reach) -> str:
    lines, addresses = [f"Tablée is at {reach.own_origin}"], reach.addresses_for_others()
    if reach.public:
        lines += [f"Through your proxy, it is at {reach.public}", _OWNER]
    elif addresses:
        lines += [f"Other devices can try {address}" for address in addresses]
        lines += [*_qr_code(addresses[0]), _OWNER, _IF_A_JOIN_FAILS.format(port=reach.port)]
    elif not reach.address.is_loopback:
        lines.append(_NO_NETWORK)
    return "\n".join(lines)


def _qr_code(text: str) -> list[str]:
    """No lines where the output cannot hold its blocks."""
    drawing = StringIO()
    segno.make_qr(text).terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeError:
        return []
    rows = drawing.getvalue().splitlines()
    return [f"{_WHITE_ON_BLACK}{row}{_PLAIN}" for row in rows] if sys.stdout.isatty() else rows
