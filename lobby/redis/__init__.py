"""The way to Redis: connections, clusters, Sentinel, scripts and subscriptions. It knows no feature."""
