-- Adds a field to a stream's hash, if Redis has the stream. The first value stays.
-- KEYS: state
-- ARGV: the field, the value
-- Returns 1, or 0 if it does not.
if redis.call('EXISTS', KEYS[1]) == 0 then
  return 0
end
redis.call('HSETNX', KEYS[1], ARGV[1], ARGV[2])
return 1
