"""The way to Redis: keys, scripts, calls and subscriptions."""
