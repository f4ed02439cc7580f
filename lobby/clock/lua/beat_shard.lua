-- One node's heartbeat at one shard of a cluster. The time is the node's, as each master has a clock of its own.
-- KEYS: the shard's heartbeat
-- ARGV: the time, the longest gap that is no outage, the lobby's total of outages, with which a shard's begins
-- Returns what outages.lua does.
local stored = redis.call('HMGET', KEYS[1], 'last', 'downtime')
local last = tonumber(stored[1] or ARGV[1])
local now = math.max(tonumber(ARGV[1]), last)
return {count_outages(KEYS[1], now, tonumber(ARGV[2]), last, tonumber(stored[2] or ARGV[3]))}
