-- Replaces a player's holidays, unless they have changed since they were read, or the player is gone.
-- KEYS: player
-- ARGV: what they were or else '', what they are to be
-- Returns 0 if they have changed, and otherwise 1.
if (redis.call('HGET', KEYS[1], 'holidays') or '') ~= ARGV[1] then
  return 0
end
if redis.call('EXISTS', KEYS[1]) == 1 then
  redis.call('HSET', KEYS[1], 'holidays', ARGV[2])
end
return 1
