"""What is checked and computed without a network: RFC 8291's example, keys and endpoints."""

import base64

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from classique.engine.refusals import BadRequest
from classique.lobby.push import encryption
from classique.lobby.push.hosts import BROWSER_MAKERS, read_host, service_of
from tests.rig.push import CURVE, Device, decoded, encoded


def private_key(text):
    return ec.derive_private_key(int.from_bytes(decoded(text)), CURVE)


def test_the_encryption_agrees_with_the_example_of_rfc_8291():
    text = b"When I grow up, I want to be a watermelon"
    receiver = private_key("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")
    device = Device("", receiver, decoded("BTBZMqHH6r4Tts7J_aSIgg"))
    body = encryption.encrypted(
        text,
        **device.subscription["keys"],
        key=private_key("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"),
        salt=decoded("DGv6ra1nlYgDCS1FRnbzlw"),
    )
    assert encoded(body) == (
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8w"
        "EqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    assert device.decrypt(body) == text


def test_keys_in_padded_base64_are_the_same_keys():
    device = Device("", auth=b"\xfb\xff" * 8)
    keys = {
        name: base64.b64encode(decoded(key)).decode() for name, key in device.subscription["keys"].items()
    }
    encryption.check_keys(**keys)
    assert device.decrypt(encryption.encrypted(b"hello", **keys)) == b"hello"


@pytest.mark.parametrize(
    ("endpoint", "origin"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", "https://fcm.googleapis.com"),
        ("HTTPS://Web.Push.Apple.com:443/Q", "https://web.push.apple.com"),
        ("https://updates.push.services.mozilla.com/wpush/v2/g", "https://updates.push.services.mozilla.com"),
        ("https://wns2-am3p.notify.windows.com/w/?token=B%2b%3d", "https://wns2-am3p.notify.windows.com"),
    ],
)
def test_the_services_of_the_browsers_makers_are_allowed(endpoint, origin):
    assert service_of(endpoint, BROWSER_MAKERS).origin == origin


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://push.test/a",
        "https://push.test:8443/a",
        "https://push.test.other.test/a",
        "https://push.test@other.test/a",
        "https://other.test\\@push.test/a",
        "https://other.test#.many.test/a",
        "https://other.test/.many.test",
        "https://toomany.test/a",
        "https://many.test/a",
        "https://a.many.test:99999/a",
        "https://push.test/a\n",
        "https://puſh.test/a",
    ],
)
def test_no_other_address_is(endpoint):
    with pytest.raises(BadRequest, match=r"^endpoint: "):
        service_of(endpoint, ("push.test:443", "*.many.test"))


def test_a_host_is_read_as_an_operator_may_write_it():
    assert read_host("https://Push.Test:8443/") == "push.test:8443"
    for text in ("*", "http://push.test", "push.test/path", "push.test:70000"):
        with pytest.raises(ValueError, match="not of the form"):
            read_host(text)
