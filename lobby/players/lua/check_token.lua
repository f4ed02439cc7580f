-- Checks a player's token, and gives a guest who may expire a new lease. A program's token notes its use.
-- KEYS: player
-- ARGV: the token's field, the lease in seconds
-- Returns {name, account, banned, bot}, or nil for an unknown token.
local stored = redis.call('HGET', KEYS[1], ARGV[1])
if not stored then
  return nil
end
if string.sub(ARGV[1], 1, 14) == 'token:program:' then
  local token, now = cmsgpack.unpack(stored), redis.call('TIME')[1] * 1000
  -- Once a minute, so that a move over HTTP seldom writes twice. A full Redis may refuse it.
  if now - token[3] >= 60000 then
    redis.pcall('HSET', KEYS[1], ARGV[1], cmsgpack.pack({token[1], token[2], now}))
  end
end
redis.call('EXPIRE', KEYS[1], ARGV[2], 'XX')
return redis.call('HMGET', KEYS[1], 'name', 'account', 'banned', 'bot')
