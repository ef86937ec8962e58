"""Who a request is from.

With LAMOGEN_USERS, everyone logs in. Without it the server is on loopback, and a visitor is whoever holds a secret:
the one in the home folder for the machine's own user, or any other for a private corner of their own.
"""

import base64
import hashlib
import os
import secrets
import time
from collections.abc import Mapping

from starlette.requests import cookie_parser

from lamogen.generator.errors import UserError
from lamogen.generator.home import home, private, writing

OWNER = "local"
GUEST_COOKIE = "lamogen"
_SHORTEST_SECRET = 16
_TICKET_S = 600
_tickets: dict[str, float] = {}


class Unknown(UserError):
    """The credentials are not right."""


def users() -> dict[str, str]:
    entries = [
        entry.strip().partition(":") for entry in os.environ.get("LAMOGEN_USERS", "").split(",") if entry.strip()
    ]
    if not all(name and password for name, _, password in entries):
        raise UserError("LAMOGEN_USERS must look like ann:PASSWORD,bob:PASSWORD.")
    return {name: password for name, _, password in entries}


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def home_key() -> str:
    path = private(home() / "key")
    if not path.is_file() or len(key := path.read_text("ascii", "ignore").strip()) < _SHORTEST_SECRET:
        with writing(path) as scratch:
            scratch.touch(0o600)
            scratch.write_text(key := new_secret())
    return key


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _same(given: str, known: str) -> bool:
    return secrets.compare_digest(_digest(given), _digest(known))


def owner_cookie() -> str:
    """Servers on different ports share their cookies, so each home folder's has a name of its own."""
    return f"{GUEST_COOKIE}-{_digest(home_key())[:8]}"


def ticket() -> str:
    """Stands for the key, once. A browser's command line can be read by every user of the machine."""
    _tickets[secret := new_secret()] = time.monotonic() + _TICKET_S
    return secret


def opens_home(key: str) -> bool:
    return _same(key, home_key()) or time.monotonic() < _tickets.pop(key, 0)


def _owner_by(secret: str) -> str | None:
    if len(secret) < _SHORTEST_SECRET:
        return None
    return OWNER if _same(secret, home_key()) else f"visitor:{_digest(secret)}"


def guest_of(headers: Mapping[str, str]) -> str | None:
    return _owner_by(cookie_parser(headers.get("cookie", "")).get(GUEST_COOKIE, ""))


def owner_of(headers: Mapping[str, str]) -> str | None:
    """None for a caller with no credentials. Wrong ones raise, and never pass for none."""
    scheme, _, given = headers.get("authorization", "").strip().partition(" ")
    if known := users():
        try:
            name, _, password = base64.b64decode(given * (scheme.lower() == "basic")).decode().partition(":")
        except ValueError:
            name = password = ""
        if not (_same(password, known.get(name, "")) and name in known):
            raise Unknown("Log in with a name and password from LAMOGEN_USERS.")
        return f"user:{name}"
    # A browser goes on sending the login that it once gave to this address.
    if scheme and not (scheme.lower() == "basic" and "sec-fetch-site" in headers):
        if not (owner := scheme.lower() == "bearer" and _owner_by(given.strip())):
            raise Unknown(f"Send Authorization: Bearer SECRET, with a secret of {_SHORTEST_SECRET} characters or more.")
        return owner
    own = _same(cookie_parser(headers.get("cookie", "")).get(owner_cookie(), ""), home_key())
    return OWNER if own else guest_of(headers)
