-- Takes a report out of the queue.
-- KEYS: reports, their queue
-- ARGV: its id
-- Returns 1 if it was there, or else 0.
redis.call('HDEL', KEYS[1], ARGV[1])
return redis.call('ZREM', KEYS[2], ARGV[1])
