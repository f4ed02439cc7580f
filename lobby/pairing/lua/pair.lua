-- Pairs some players, if each is still free. The room is in another slot, so the pairing is written down.
-- KEYS: pairings, queue, the booking of each player, then the last seek of each
-- ARGV: an unused room id, the pairing, the time or "" for an untimed game, seconds to keep a booking, a claim,
--       then for each player the field and the time that obstacle.lua takes, and their seek's id or "" for a taker
-- Returns nil, or {the index of a player who is not free, and if they are booked the room and the time}.
local players = (#ARGV - 5) / 3
for i = 1, players do
  local found = obstacle(KEYS[2 + i], ARGV[3 * i + 3], ARGV[3 * i + 4])
  if ARGV[3 * i + 5] ~= '' and redis.call('HGET', KEYS[2 + players + i], 'state') ~= 'open' then
    return {i - 1}
  elseif found then
    return {i - 1, unpack(found)}
  end
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
for i = 1, players do
  local booking, seek, sought = KEYS[2 + i], KEYS[2 + players + i], ARGV[3 * i + 5] ~= ''
  if sought then
    redis.call('HSET', seek, 'state', 'paired', 'room', ARGV[1])
    redis.call('ZREM', KEYS[2], ARGV[3 * i + 5])
  elseif redis.call('HGET', seek, 'state') == 'open' then
    redis.call('HSET', seek, 'state', 'ended', 'why', 'started')
  end
  if ARGV[3] ~= '' then
    redis.call('HSET', booking, 'room', ARGV[1], 'at', ARGV[3], sought and 'unasked' or 'at', ARGV[3])
    -- Should the room open late, what the player offers meanwhile must wait for it.
    if redis.call('HSETNX', booking, 'claim', ARGV[5]) == 1 then
      redis.call('HSET', booking, 'standing', sought and 1 or 0)
    end
    redis.call('EXPIRE', booking, ARGV[4])
  end
end
