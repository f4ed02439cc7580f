-- Puts a room in the queue of reviews, unless it is there, or the queue or the player's share is full.
-- KEYS: queue, jobs, the room's failure
-- ARGV: room, player, the time, the most in all, the most for one player
-- Returns {"queued"}, {"full"}, or {"share", how many come before the player's first}.
local rooms = redis.call('ZRANGE', KEYS[1], 0, -1)
local own = {}
for place, room in ipairs(rooms) do
  if room == ARGV[1] then
    return {'queued'}
  end
  if cmsgpack.unpack(redis.call('HGET', KEYS[2], room)).player == ARGV[2] then
    own[#own + 1] = place
  end
end
if #own >= tonumber(ARGV[5]) then
  return {'share', own[1] - 1}
elseif #rooms >= tonumber(ARGV[4]) then
  return {'full'}
end
redis.call('HSET', KEYS[2], ARGV[1], cmsgpack.pack({player = ARGV[2], lapses = 0, leases = 0, progress = 0}))
redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1])
redis.call('DEL', KEYS[3])
return {'queued'}
