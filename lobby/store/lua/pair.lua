-- Pairs some players, if each is still free. The room is in another slot, so the pairing is written down.
-- KEYS: pairings, queue, the booking of each player, then the seek of each but one who takes a seek
-- ARGV: an unused room id, the pairing, the time or "" for an untimed game, seconds to keep a booking,
--       then for each player the field and the time that obstacle.lua takes, and the id of their seek or ""
-- Returns nil, or {the index of a player who is not free, and if they are booked the room and the time}.
local players = (#ARGV - 4) / 3
for i = 1, players do
  local seek = KEYS[2 + players + i]
  local found = obstacle(KEYS[2 + i], ARGV[3 * i + 2], ARGV[3 * i + 3])
  if seek and redis.call('HGET', seek, 'state') ~= 'open' then
    return {i - 1}
  elseif found then
    return {i - 1, unpack(found)}
  end
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
for i = 1, players do
  local booking, seek = KEYS[2 + i], KEYS[2 + players + i]
  if seek then
    redis.call('HSET', seek, 'state', 'paired', 'room', ARGV[1])
    redis.call('ZREM', KEYS[2], ARGV[3 * i + 4])
  end
  if ARGV[3] ~= '' then
    redis.call('HSET', booking, 'room', ARGV[1], 'at', ARGV[3], seek and 'unasked' or 'at', ARGV[3])
    redis.call('EXPIRE', booking, ARGV[4])
  end
end
