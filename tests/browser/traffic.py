"""What a page costs on the wire."""

from playwright.sync_api import Page, Request, WebSocket


class Traffic:
    def __init__(self, page: Page) -> None:
        self.requests: list[Request] = []
        self._messages: list[str | bytes] = []
        page.on("request", lambda request: self.requests.append(request))
        page.on("websocket", lambda socket: self._listen(socket))

    def _listen(self, socket: WebSocket) -> None:
        socket.on("framereceived", lambda message: self._messages.append(message))

    @property
    def received(self) -> int:
        """Headers and bodies as they were sent. Chromium tells of a socket's messages only once inflated."""
        sizes = [request.sizes() for request in self.requests]
        messages = (each.encode() if isinstance(each, str) else each for each in self._messages)
        return sum(each["responseHeadersSize"] + each["responseBodySize"] for each in sizes) + sum(
            map(len, messages)
        )
