-- Makes an account, unless its name is taken.
-- KEYS: account
-- ARGV: player id, name, password hash, the time, 1 for a bot or else 0
-- Returns the id of the name's owner.
if redis.call('EXISTS', KEYS[1]) == 0 then
  redis.call('HSET', KEYS[1], 'id', ARGV[1], 'name', ARGV[2], 'password', ARGV[3], 'since', ARGV[4])
  if ARGV[5] == '1' then
    redis.call('HSET', KEYS[1], 'bot', 1)
  end
end
return redis.call('HGET', KEYS[1], 'id')
