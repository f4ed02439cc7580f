"""Who stands in for a player who has closed their account."""

from classique.protocol.values import Player


def anonymous(player: Player) -> Player:
    """The id still tells one opponent from another, and the rating at the time explains the opponent's."""
    return Player(
        player.id,
        "Anonymous",
        rating=player.rating,
        provisional=player.provisional,
        erased=True,
        by_name=player.by_name,
    )
