-- Adds a line to a stream's chat. Each line's time is later than the last one's, so it names the line too.
-- KEYS: the stream, then its chats
-- ARGV: the line, its chat from 0, the time, how many lines to keep, seconds to keep them, the hint to publish,
--       the stream's channel
-- Returns 1, or 0 if Redis does not have the stream.
if redis.call('EXISTS', KEYS[1]) == 0 then
  return 0
end
local chat, at = KEYS[2 + ARGV[2]], tonumber(ARGV[3])
for i = 2, #KEYS do
  at = math.max(at, (redis.call('ZRANGE', KEYS[i], -1, -1, 'WITHSCORES')[2] or 0) + 1)
end
redis.call('ZADD', chat, at, ARGV[1])
redis.call('ZREMRANGEBYRANK', chat, 0, -1 - ARGV[4])
-- An erasure finds a chat by its stream, so the chat must not outlast that.
local life = redis.call('PTTL', KEYS[1])
redis.call('PEXPIRE', chat, life < 0 and ARGV[5] * 1000 or life)
redis.call('SPUBLISH', ARGV[7], ARGV[6])
return 1
