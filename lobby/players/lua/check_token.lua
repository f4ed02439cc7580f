-- Checks a player's token, and gives a guest who may expire a new lease.
-- KEYS: player
-- ARGV: the token's field, the lease in seconds
-- Returns {name, account, banned, bot}, or nil for an unknown token.
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then
  return nil
end
redis.call('EXPIRE', KEYS[1], ARGV[2], 'XX')
return redis.call('HMGET', KEYS[1], 'name', 'account', 'banned', 'bot')
