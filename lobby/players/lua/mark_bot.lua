-- Marks an account or its player as a bot's, unless it has been closed meanwhile.
-- KEYS: account or player
if redis.call('EXISTS', KEYS[1]) == 1 then
  redis.call('HSET', KEYS[1], 'bot', 1)
end
