-- Claims some players for a timed game that is about to start.
-- KEYS: the booking of each
-- ARGV: the claim, seconds to keep a booking, then for each the field and the time that obstacle.lua takes
-- Returns nil, or {the index of a player who is not free, and if they are booked the room and the time}.
for i, booking in ipairs(KEYS) do
  local found = obstacle(booking, ARGV[2 * i + 1], ARGV[2 * i + 2])
  if found then
    return {i - 1, unpack(found)}
  end
end
for i, booking in ipairs(KEYS) do
  if redis.call('HSETNX', booking, 'claim', ARGV[1]) == 1 then
    redis.call('HSET', booking, 'standing', ARGV[2 * i + 1] == 'at' and 1 or 0)
    redis.call('EXPIRE', booking, ARGV[2])
  end
end
