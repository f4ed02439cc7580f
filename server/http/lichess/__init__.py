"""lichess's Bot and Board API, for chess. Whatever it changes goes through the websocket's handlers."""
