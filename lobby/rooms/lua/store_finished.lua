-- Stores a finished room that is imported or restored, unless it is there already.
-- KEYS: state, finished
-- ARGV: room id, its score in `finished`, then the fields and values of its hash
if redis.call('EXISTS', KEYS[1]) == 0 then
  redis.call('HSET', KEYS[1], unpack(ARGV, 3))
  redis.call('ZADD', KEYS[2], ARGV[2], ARGV[1])
end
