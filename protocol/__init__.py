"""Every request, frame and HTTP body as a named type. The clients' types are generated from these."""

import msgspec

encode = msgspec.msgpack.Encoder().encode
TOKEN_COOKIE = "classique_token"
"""Carries a member's token to the HTTP routes where `Authorization` cannot."""
USUAL_NAME = "Classique"
"""That of a site which has none of its own."""
