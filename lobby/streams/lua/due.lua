-- Finds the streams of some shards that need a node's attention.
-- KEYS: deadlines and outbox, for each shard
-- ARGV: the latest deadline of interest
-- Returns {stream, deadline, stream, deadline, ...} and the streams whose outbox is not delivered yet.
local due, marked = {}, {}
for i = 1, #KEYS, 2 do
  for _, each in ipairs(redis.call('ZRANGE', KEYS[i], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, 100, 'WITHSCORES')) do
    due[#due + 1] = each
  end
  for _, each in ipairs(redis.call('ZRANGE', KEYS[i + 1], 0, 99)) do
    marked[#marked + 1] = each
  end
end
return {due, marked}
