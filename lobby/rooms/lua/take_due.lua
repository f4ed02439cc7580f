-- Takes the members that are due out of a sorted set of times, so that each goes to one caller.
-- KEYS: the set
-- ARGV: the time, how many at most
-- Returns them, earliest first, and the time of the first that is left or else nil.
local due = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, ARGV[2])
if #due > 0 then
  redis.call('ZREM', KEYS[1], unpack(due))
end
return {due, tonumber(redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2]) or false}
