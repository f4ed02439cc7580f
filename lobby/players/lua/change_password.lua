-- Replaces a password, unless it has been changed, or the account closed, since it was checked.
-- KEYS: account
-- ARGV: the hash that was checked, the new hash
-- Returns 1, or else 0.
if redis.call('HGET', KEYS[1], 'password') ~= ARGV[1] then
  return 0
end
redis.call('HSET', KEYS[1], 'password', ARGV[2])
redis.call('HDEL', KEYS[1], 'unclaimed')
return 1
