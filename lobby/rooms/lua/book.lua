-- Notes that a player's timed game has started, or gives up a claim for one that has not.
-- KEYS: booking
-- ARGV: how the claim begins, seconds to keep a booking, and if the game has started its room and the time
local known = redis.call('HMGET', KEYS[1], 'claim', 'standing', 'at')
local claimed = known[1] and string.sub(known[1], 1, #ARGV[1]) == ARGV[1]
if ARGV[3] and tonumber(ARGV[4]) >= tonumber(known[3] or 0) then
  redis.call('HSET', KEYS[1], 'room', ARGV[3], 'at', ARGV[4])
  if claimed and known[2] == '1' then
    redis.call('HSET', KEYS[1], 'unasked', ARGV[4])
  end
  redis.call('EXPIRE', KEYS[1], ARGV[2])
end
if claimed then
  redis.call('HDEL', KEYS[1], 'claim', 'standing')
end
