-- Takes the members that are due out of a sorted set of times, so that each goes to one caller.
-- KEYS: the set
-- ARGV: the time, how many at most
-- Returns them, earliest first.
local due = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, ARGV[2])
if #due > 0 then
  redis.call('ZREM', KEYS[1], unpack(due))
end
return due
