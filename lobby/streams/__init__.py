"""A stream is a log of events in Redis with the state that they lead to. A node only caches it.

Nothing here knows what the events mean. A kind of stream, such as a room, subclasses Log, Stream and Cache.
"""
