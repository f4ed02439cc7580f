"""An async Python client for Classique. It reconnects, resumes and resends by itself."""

from classique.client.client import Client
from classique.client.room import Room
from classique.client.values import Clock, Frame, Player, Refused, Result, Turn

__all__ = ["Client", "Clock", "Frame", "Player", "Refused", "Result", "Room", "Turn"]
