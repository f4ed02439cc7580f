-- Marks a player as their account's owner, and adds a token. The oldest login makes way if there are many.
-- KEYS: player
-- ARGV: the account's name, the token's field, the time, how many tokens to keep, 1 for a bot or else 0
-- Returns 1, or 0 if the player has another account.
if (redis.call('HGET', KEYS[1], 'account') or ARGV[1]) ~= ARGV[1] then
  return 0
end
redis.call('HSET', KEYS[1], 'account', ARGV[1], 'name', ARGV[1], ARGV[2], ARGV[3])
if ARGV[5] == '1' then
  redis.call('HSET', KEYS[1], 'bot', 1)
end
redis.call('PERSIST', KEYS[1])
local stored, count, oldest = redis.call('HGETALL', KEYS[1]), 0, nil
for i = 1, #stored, 2 do
  if string.sub(stored[i], 1, 6) == 'token:' and string.sub(stored[i], 1, 14) ~= 'token:program:' then
    count = count + 1
    if not oldest or tonumber(stored[i + 1]) < tonumber(stored[oldest + 1]) then
      oldest = i
    end
  end
end
if count > tonumber(ARGV[4]) then
  redis.call('HDEL', KEYS[1], stored[oldest])
end
return 1
