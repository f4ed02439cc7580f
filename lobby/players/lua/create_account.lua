-- Makes an account, unless its name is taken.
-- KEYS: account
-- ARGV: player id, name, password hash, the time, further fields and their values
-- Returns the id of the name's owner.
if redis.call('EXISTS', KEYS[1]) == 0 then
  redis.call('HSET', KEYS[1], 'id', ARGV[1], 'name', ARGV[2], 'password', ARGV[3], 'since', unpack(ARGV, 4))
end
return redis.call('HGET', KEYS[1], 'id')
