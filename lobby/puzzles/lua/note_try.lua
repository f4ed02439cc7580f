-- Notes a try at a puzzle, and with the first also the rating that follows from it.
-- KEYS: tried, the player's puzzle ratings, player
-- ARGV: puzzle, now, the most that `tried` keeps, the rating's name, what it was or else '', what it is to be
-- Returns nil if the rating has changed since it was read, 1 for a first try, and otherwise 0.
if (redis.call('HGET', KEYS[2], ARGV[4]) or '') ~= ARGV[5] then
  return false
end
local first = redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -ARGV[3] - 1)
if first == 1 then
  redis.call('HSET', KEYS[2], ARGV[4], ARGV[6])
  redis.call('PERSIST', KEYS[3])
end
return first
