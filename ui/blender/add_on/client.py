"""The server's HTTP API. Nothing here touches Blender, so it can run in a thread."""

import json
from base64 import b64encode
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, unquote, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

_PATIENCE_S = 600


class Refused(Exception):
    """It has a message for the user."""


class Client:
    def __init__(self, address: str) -> None:
        """As the server printed it, with its key; or with a name and a password before the host."""
        parts = urlsplit((address := address.strip()) if "://" in address else f"http://{address.strip()}")
        login, _, host = parts.netloc.rpartition("@")
        if parts.scheme not in ("http", "https"):
            raise Refused("The server's address must begin with http:// or https://.")
        self._server, self._headers = f"{parts.scheme}://{host}", {"Content-Type": "application/json"}
        for key in parse_qs(parts.fragment).get("key", ()):
            self._headers["Authorization"] = f"Bearer {key}"
        if login:
            self._headers["Authorization"] = f"Basic {b64encode(unquote(login).encode()).decode()}"

    def fetch(self, path: str, body: Any = None) -> bytes:
        request = Request(
            f"{self._server}/api{path}", None if body is None else json.dumps(body).encode(), self._headers
        )
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=_PATIENCE_S) as response:
                return response.read()
        except HTTPError as error:
            said = json.load(error).get("error") if error.headers.get_content_type() == "application/json" else None
            raise Refused(said or f"{self._server} answered with status {error.code}. Is it LaMoGen?") from None
        except (OSError, ValueError):
            raise Refused(
                f"Nothing answers at {self._server}. Run lamogen, and give its address in the add-on's preferences."
            ) from None

    def post(self, path: str, body: Any) -> Any:
        return json.loads(self.fetch(path, body))
