-- Checks a player's token, renames them if asked, and gives a guest who may expire a new lease.
-- KEYS: player
-- ARGV: the token's field, a new name or "", the lease in seconds
-- Returns the player's name, or nil for an unknown token.
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then
  return nil
end
if ARGV[2] ~= '' then
  redis.call('HSET', KEYS[1], 'name', ARGV[2])
end
redis.call('EXPIRE', KEYS[1], ARGV[3], 'XX')
return redis.call('HGET', KEYS[1], 'name')
