"""Keeps out everyone but the person who started the app, before any route is chosen."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from publisher.web.tickets import Tickets

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_REFUSAL = (
    '<!doctype html><html lang="en"><title>Puzzle Publisher</title><main><h1>This page is '
    "locked</h1><p>Start Puzzle Publisher again, as you did before, and it will open in your "
    "browser. Its address changes at each start, so a bookmark does not work.</p></main></html>"
)


class Guard:
    """Middleware that checks a request's host, origin and token, and adds security headers."""

    def __init__(self, inner: ASGIApp, token: str, port: int) -> None:
        self._inner, self._token, self._tickets = inner, token, Tickets(token)
        self._hosts = {f"{name}:{port}" for name in ("127.0.0.1", "localhost")}
        self._cookie = f"publisher-{port}"  # a browser shares its cookies among all ports

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        request = HTTPConnection(scope)
        query = request.query_params
        has_url_token = self._is_token(query.get("token")) or self._tickets.spend(
            query.get("ticket", "")
        )
        status = self._refusal(request, has_url_token)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
                if has_url_token and not status:
                    cookie = f"{self._cookie}={self._token}; Path=/; HttpOnly; SameSite=Strict"
                    headers.append("Set-Cookie", cookie)
            await send(message)

        answer = HTMLResponse(_REFUSAL, status) if status else self._inner
        await answer(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection, has_url_token: bool) -> int | None:
        """Return the HTTP status with which to refuse a request, or None to admit it."""
        headers = request.headers
        host = headers.get("host", "").lower()
        if host not in self._hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return 403
        if has_url_token:
            return None
        # A page on another port sends our cookie too, and for a picture or a link, no Origin.
        if headers.get("sec-fetch-site", "none") not in ("none", "same-origin"):
            return 403
        return None if self._is_token(request.cookies.get(self._cookie)) else 401

    def _is_token(self, given: str | None) -> bool:
        return compare_digest((given or "").encode(errors="replace"), self._token.encode())
