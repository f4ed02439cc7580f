-- Finds the streams of one shard that need a node's attention.
-- KEYS: deadlines, outbox
-- ARGV: the latest deadline of interest
-- Returns {stream, deadline, stream, deadline, ...} and the streams whose outbox is not delivered yet.
return {
  redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, 100, 'WITHSCORES'),
  redis.call('ZRANGE', KEYS[2], 0, 99),
}
