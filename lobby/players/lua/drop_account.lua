-- Removes an account, unless its name is another player's by now.
-- KEYS: account, attempts
-- ARGV: player id
if redis.call('HGET', KEYS[1], 'id') == ARGV[1] then
  redis.call('DEL', KEYS[1], KEYS[2])
end
