-- Finds the rooms of one shard that need a node's attention.
-- KEYS: deadlines, unfiled
-- ARGV: the latest deadline of interest
-- Returns {room, deadline, room, deadline, ...} and the rooms that are not filed yet.
return {
  redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, 100, 'WITHSCORES'),
  redis.call('ZRANGE', KEYS[2], 0, 99),
}
