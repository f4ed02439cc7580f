"""The websocket: from bytes to requests, and from frames to bytes."""
