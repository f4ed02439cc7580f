-- Counts a player's invitations, unless they are too many.
-- KEYS: invitations sent
-- ARGV: the length of a period in ms, the most to one player in it, the most in all, then each invited id
-- Returns 0, or the ms until the period is over.
local full = tonumber(redis.call('HGET', KEYS[1], 'all') or 0) + #ARGV - 3 > tonumber(ARGV[3])
for i = 4, #ARGV do
  full = full or tonumber(redis.call('HGET', KEYS[1], ARGV[i]) or 0) >= tonumber(ARGV[2])
end
if full then
  return math.max(1, redis.call('PTTL', KEYS[1]))
end
redis.call('HINCRBY', KEYS[1], 'all', #ARGV - 3)
for i = 4, #ARGV do
  redis.call('HINCRBY', KEYS[1], ARGV[i], 1)
end
redis.call('PEXPIRE', KEYS[1], ARGV[1], 'NX')
return 0
