-- Takes a copy of a finished stream for the archive, and keeps other nodes off the stream for a while.
-- KEYS: those of contents.lua
-- ARGV: stream id, the highest score in `finished` that is due, the score until which this node has the stream
-- Returns nil if it is not to be moved now, or else {version, digest, contents, each set's ms to live}.
local since = redis.call('ZSCORE', KEYS[3], ARGV[1])
if not since or tonumber(since) > tonumber(ARGV[2]) then
  return nil
end
if redis.call('EXISTS', KEYS[1]) == 0 then
  redis.call('ZREM', KEYS[3], ARGV[1])
  return nil
end
redis.call('ZADD', KEYS[3], ARGV[3], ARGV[1])
local parts, digest = contents(ARGV[1])
if not parts then
  return nil
end
local time, lives = redis.call('TIME'), {}
for i = 7, #KEYS do
  lives[i - 6] = redis.call('PTTL', KEYS[i])
end
local last = tonumber(redis.call('HGET', KEYS[4], ARGV[1]) or 0)
return {math.max(time[1] * 1000 + math.floor(time[2] / 1000), last + 1), digest, parts, lives}
