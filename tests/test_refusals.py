"""The web client is told of every refusal, so that none goes untranslated."""

from scripts import refusals


def test_the_web_clients_list_is_current():
    assert refusals.LIST.read_text() == refusals.listed(), "run `python -m scripts.refusals`"


async def test_a_refusal_has_its_key_and_details(node, wire):
    error = await (await wire(node)).ask("create", game="draughts", position="W:Wa1:Ba1")
    assert (error["key"], error["details"]) == ("draughts.shared_square", {"square": "a1"})
    assert error["message"] == "position: two pieces stand on a1"
