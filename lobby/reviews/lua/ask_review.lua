-- Puts a room in the queue of reviews, unless it is there, or the queue or the player's share is full.
-- KEYS: queue, jobs, the room's failure
-- ARGV: room, player, the time, the most in all, the most for one player
-- Returns {"queued"}, {"full"} or {"share"}.
local own, asked = 0, nil
local rooms = redis.call('ZRANGE', KEYS[1], 0, -1)
for _, room in ipairs(rooms) do
  local job = cmsgpack.unpack(redis.call('HGET', KEYS[2], room))
  own = own + (job.player == ARGV[2] and 1 or 0)
  asked = room == ARGV[1] and job or asked
end
if asked then
  -- One who waits for nothing else need not wait behind the other games of whoever asked first.
  if own == 0 and asked.lapses <= tonumber(ARGV[3]) then
    asked.player = ARGV[2]
    redis.call('HSET', KEYS[2], ARGV[1], cmsgpack.pack(asked))
  end
  return {'queued'}
elseif own >= tonumber(ARGV[5]) then
  return {'share'}
elseif #rooms >= tonumber(ARGV[4]) then
  return {'full'}
end
redis.call('HSET', KEYS[2], ARGV[1], cmsgpack.pack({player = ARGV[2], lapses = 0, leases = 0, progress = 0}))
redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1])
redis.call('DEL', KEYS[3])
return {'queued'}
