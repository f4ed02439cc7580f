-- Adds a line to a room's chat. Each line's time is later than the last one's, so it names the line too.
-- KEYS: the chat to add to, the other chat, room
-- ARGV: the line, the time, how many lines to keep, seconds to keep them, the hint to publish, the room's channel
-- Returns 1, or 0 if Redis does not have the room.
if redis.call('EXISTS', KEYS[3]) == 0 then
  return 0
end
local at = tonumber(ARGV[2])
for i = 1, 2 do
  at = math.max(at, (redis.call('ZRANGE', KEYS[i], -1, -1, 'WITHSCORES')[2] or 0) + 1)
end
redis.call('ZADD', KEYS[1], at, ARGV[1])
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -1 - ARGV[3])
redis.call('EXPIRE', KEYS[1], ARGV[4])
redis.call('SPUBLISH', ARGV[6], ARGV[5])
return 1
