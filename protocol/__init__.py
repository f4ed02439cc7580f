"""Every request, frame and HTTP body as a named type. The clients' types are generated from these."""

import msgspec

encode = msgspec.msgpack.Encoder().encode
