-- Gives the members that are due in a sorted set of times to one caller, and makes them due again later.
-- KEYS: the set
-- ARGV: the time, how many at most, when they are due again
-- Returns them, earliest first, and the time at which the next is due or else nil.
local due = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, ARGV[2])
for _, member in ipairs(due) do
  redis.call('ZADD', KEYS[1], ARGV[3], member)
end
return {due, tonumber(redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2]) or false}
