-- Puts an archived stream back into Redis, unless it is there, or has been there since its row was read.
-- KEYS: state, log, finished, archived, then the stream's sorted sets
-- ARGV: stream id, its version from before the row was read, its score in `finished`,
--       then for the hash, the log and each set: its ms to live or 0, a count, and so many arguments
if archived(KEYS[1], KEYS[4], ARGV[1]) ~= ARGV[2] then
  return
end
local at = 4
local function fill(command, key)
  local life, last = ARGV[at], at + 1 + ARGV[at + 1]
  for i = at + 2, last, 1000 do
    redis.call(command, key, unpack(ARGV, i, math.min(i + 999, last)))
  end
  if life ~= '0' then
    redis.call('PEXPIRE', key, life)
  end
  at = last + 1
end
fill('HSET', KEYS[1])
fill('RPUSH', KEYS[2])
for i = 5, #KEYS do
  fill('ZADD', KEYS[i])
end
redis.call('ZADD', KEYS[3], ARGV[3], ARGV[1])
