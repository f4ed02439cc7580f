"""Real parts for the tests: Redis servers, nodes, raw websockets and a relay that can be cut."""
