-- Sets a field of a hash, if it has not changed since it was read.
-- KEYS: the hash
-- ARGV: the field, what it was, what it is to be
-- Returns 1, or 0 if it has changed.
if redis.call('HGET', KEYS[1], ARGV[1]) ~= ARGV[2] then
  return 0
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
return 1
