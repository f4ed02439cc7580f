"""What `--redis` is read as, and what is printed of it."""

import pytest

from classique.lobby.redis.target import read_url, without_password

PASSWORDS = [
    "ses/ame",
    "ses#ame",
    "ses?ame",
    "ses@ame",
    "ses[ame",
    "12/ses",
    "?ses=ame",
    "ses/a@m#e?",
    "sés:ame",
]


@pytest.mark.parametrize("password", PASSWORDS)
@pytest.mark.parametrize(
    ("form", "seed"),
    [
        ("redis://me:{}@host:7000/2", ("host", 7000)),
        ("redis://:{}@[::1]?db=2", ("::1", 6379)),
        ("redis+sentinel://me:{}@host,other:1/club/2", ("host", 26379)),
        ("unix://:{}@/run/redis.sock?db=2", "/run/redis.sock"),
        ("redis://host/2?password={}", ("host", 6379)),
    ],
)
def test_a_password_may_hold_anything_and_is_never_printed(form, seed, password):
    target = read_url(url := form.format(password))
    assert (target.seeds[0], target.login.password, target.login.db) == (seed, password, 2)
    assert "ses" not in without_password(url) and "ame" not in without_password(url)


@pytest.mark.parametrize(
    ("url", "seed", "password", "db"),
    [
        ("redis://:a%2Fb@host/1/", ("host", 6379), "a/b", 1),
        ("redis://host:1/?username=me@club", ("host", 1), None, 0),
        ("redis://:a/b@host?username=me@club", ("host", 6379), "a/b", 0),
        ("redis://host/3#games", ("host", 6379), None, 3),
        ("unix:///run/redis@games/socket", "/run/redis@games/socket", None, 0),
    ],
)
def test_an_at_sign_or_an_escape_elsewhere_keeps_its_meaning(url, seed, password, db):
    target = read_url(url)
    assert (target.seeds, target.login.password, target.login.db) == ((seed,), password, db)


@pytest.mark.parametrize(
    "url", ["redis://host/db1", "redis://host/1/2", "redis://host/-1", "redis+sentinel://host/games/one"]
)
def test_a_database_that_is_no_number_is_refused(url):
    with pytest.raises(ValueError, match="database must be a number"):
        read_url(url)


@pytest.mark.parametrize(
    "url",
    [
        "me:sesame@host:6379",
        "http://me:ses/ame@host",
        "redis://me:sesame",
        "redis://host?password=a&sesame=1",
        "redis://:sesame@host?colour=red",
    ],
)
def test_a_wrong_url_does_not_give_its_password_away(url):
    with pytest.raises(ValueError) as error:
        read_url(url)
    assert "ses" not in f"{without_password(url)} {error.value}"
