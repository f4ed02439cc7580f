-- Sets a field of a stream's hash, if Redis has the stream. A value stays, unless it is the one to replace.
-- KEYS: state
-- ARGV: the field, the value, the value to replace or nothing
-- Returns 1, or 0 if it does not.
if redis.call('EXISTS', KEYS[1]) == 0 then
  return 0
end
local value = redis.call('HGET', KEYS[1], ARGV[1])
if not value or value == ARGV[3] then
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
end
return 1
