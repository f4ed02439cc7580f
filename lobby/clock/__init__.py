"""The time that all nodes share: the heartbeat, outages, and stalls."""
