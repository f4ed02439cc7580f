"""The engines' processes, and the queue in which players share them."""
