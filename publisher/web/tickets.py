"""Lets a browser in once, without showing it the token on its command line.

Every user of a computer can read a browser's command line for as long as it runs. So the browser
is started with a ticket, which is signed with the token, and is good for one visit soon after.
"""

import hmac
import secrets
import time
import webbrowser

LIFE = 300  # seconds, since a browser's first start can be slow


def open_browser(address: str) -> bool:
    """Show the app at `address` in the user's browser, and tell whether one could be started."""
    page, _, token = address.partition("?token=")
    text = f"{int(time.time()) + LIFE}.{secrets.token_hex(8)}"
    return webbrowser.open(f"{page}?ticket={text}.{_signature(text, token)}")


class Tickets:
    """Accepts each ticket that was signed with `token` once, until it expires."""

    def __init__(self, token: str) -> None:
        self._token = token
        self._spent: set[str] = set()

    def spend(self, ticket: str) -> bool:
        """Tell whether `ticket` is good, and never accept it again."""
        text, _, signature = ticket.rpartition(".")
        if not ticket.isascii() or not hmac.compare_digest(
            signature, _signature(text, self._token)
        ):
            return False
        if text in self._spent or time.time() > int(text.partition(".")[0]):
            return False
        self._spent.add(text)
        return True


def _signature(text: str, token: str) -> str:
    return hmac.new(token.encode(), text.encode(), "sha256").hexdigest()
