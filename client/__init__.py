"""An async Python client for Classique. It reconnects, resumes and resends by itself."""

from classique.client.api import Api
from classique.client.client import Client
from classique.client.room import Room
from classique.client.tournaments import Tournament
from classique.client.values import ChatLine, Clock, Frame, Offer, Player, Refused, Result, Table, Turn

__all__ = [
    "Api",
    "ChatLine",
    "Client",
    "Clock",
    "Frame",
    "Offer",
    "Player",
    "Refused",
    "Result",
    "Room",
    "Table",
    "Tournament",
    "Turn",
]
