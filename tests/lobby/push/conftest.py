from tests.rig.push_club import club, service, store  # noqa: F401
