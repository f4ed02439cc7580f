-- Ends the lease on a member that take_due.lua has given, unless it has got another time since.
-- KEYS: the set
-- ARGV: the member, the end of the lease, its new time or "" to remove it
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) ~= tonumber(ARGV[2]) then
  return
end
if ARGV[3] == '' then
  redis.call('ZREM', KEYS[1], ARGV[1])
else
  redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1])
end
