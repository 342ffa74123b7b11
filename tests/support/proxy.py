"""A reverse proxy on loopback that, like nginx left to itself, names neither its client nor its own host."""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Proxy(ThreadingTCPServer):
    """Use it in a `with` block, and set `upstream` to the server's port. It serves only under `prefix`."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, prefix: str) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.prefix, self.upstream = prefix, 0
        self.strips_prefix = self.passes_sockets = True
        self.url = f"http://games.test:{self.server_address[1]}{prefix}"

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def rewritten(self, head: str) -> str | None:
        request, *lines = head.split("\r\n")
        method, path, version = request.split()
        if not path.startswith(self.prefix):
            return None
        if self.strips_prefix:
            path = path.removeprefix(self.prefix) or "/"
        headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
        headers["host"] = f"127.0.0.1:{self.upstream}"
        if not (self.passes_sockets and "upgrade" in headers):
            headers.pop("upgrade", None)
            headers["connection"] = "close"
        return "\r\n".join([f"{method} {path} {version}", *map(": ".join, headers.items()), "", ""])


class _Relay(BaseRequestHandler):
    def handle(self):
        received = b""
        while b"\r\n\r\n" not in received:
            if not (more := self.request.recv(2**16)):
                return
            received += more
        head, _, body = received.partition(b"\r\n\r\n")
        if (head := self.server.rewritten(head.decode())) is None:
            self.request.sendall(b"HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n")
            return
        with socket.create_connection(("127.0.0.1", self.server.upstream)) as upstream:
            upstream.sendall(head.encode() + body)
            Thread(target=_pour, args=(self.request, upstream), daemon=True).start()
            _pour(upstream, self.request)


def _pour(source, sink):
    with suppress(OSError):
        while data := source.recv(2**16):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)
