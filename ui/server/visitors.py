"""Who a request is from.

With LAMOGEN_USERS, everyone logs in. Without it the server is on loopback, and a visitor is whoever holds a secret:
the one in the home folder for the machine's own user, or any other for a private corner of their own.
"""

import base64
import hashlib
import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from http.cookies import SimpleCookie

from lamogen.generator.errors import UserError
from lamogen.generator.home import home, replacing

COOKIE = "lamogen"
_SHORTEST_SECRET = 16


def users() -> dict[str, str]:
    entries = [
        entry.strip().partition(":") for entry in os.environ.get("LAMOGEN_USERS", "").split(",") if entry.strip()
    ]
    if not all(name and password for name, _, password in entries):
        raise UserError("LAMOGEN_USERS must look like ann:PASSWORD,bob:PASSWORD.")
    return {name: password for name, _, password in entries}


def home_key() -> str:
    path = home() / "key"
    if not path.is_file():
        with replacing(path) as scratch:
            scratch.touch(0o600)
            scratch.write_text(secrets.token_urlsafe(24))
    return path.read_text().strip()


def new_secret() -> str:
    """The first browser to ask becomes the machine's own user. Others get there by the address that is printed."""
    with suppress(FileExistsError):
        (home() / "key.claimed").touch(exist_ok=False)
        return home_key()
    return secrets.token_urlsafe(24)


def secret_of(headers: Mapping[str, str]) -> str | None:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    cookies = (SimpleCookie(part).get(COOKIE) for part in headers.get("cookie", "").split(";") if COOKIE in part)
    secret = given.strip() if scheme.lower() == "bearer" else next((each.value for each in cookies if each), "")
    return secret if len(secret) >= _SHORTEST_SECRET else None


def owner_of(headers: Mapping[str, str]) -> str | None:
    """None for a caller with no credentials, or with wrong ones."""
    if known := users():
        try:
            name, _, password = base64.b64decode(headers.get("authorization", "")[6:]).decode().partition(":")
        except ValueError:
            return None
        right = secrets.compare_digest(password.encode(), known.get(name, "").encode())
        return f"user:{name}" if right and name in known else None
    if not (secret := secret_of(headers)):
        return None
    own = secrets.compare_digest(secret.encode(), home_key().encode())
    return "local" if own else f"visitor:{hashlib.sha256(secret.encode()).hexdigest()}"
