#!lua flags=allow-oom
-- Stops the clocks that go by a heartbeat, as Redis has refused a write. outages.lua counts the time as an outage.
-- The flag lets it say so when the memory is full.
-- KEYS: heartbeat
-- ARGV: the time less all outages at the refusal, the time until which the stall lasts, how far back it may reach
local stored = redis.call('HMGET', KEYS[1], 'last', 'downtime', 'stalled_at', 'stalled_until')
local earliest = (stored[1] or 0) - (stored[2] or 0) - ARGV[3]
local at = stored[3] or math.max(tonumber(ARGV[1]), earliest)
redis.call('HSET', KEYS[1], 'stalled_at', at, 'stalled_until', math.max(tonumber(ARGV[2]), tonumber(stored[4] or 0)))
