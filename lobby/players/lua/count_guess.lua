-- Counts a guess at a password before it is checked, so that guesses made at once are counted too.
-- KEYS: attempts
-- ARGV: the time, how many are free, the first wait after those, the longest wait, how long to remember (ms)
-- Returns 0, or how long to wait.
local now, known = tonumber(ARGV[1]), redis.call('HMGET', KEYS[1], 'count', 'last')
local over = tonumber(known[1] or 0) - ARGV[2]
if over >= 0 then
  local wait = known[2] + math.min(ARGV[3] * 2 ^ over, tonumber(ARGV[4])) - now
  if wait > 0 then
    return wait
  end
end
redis.call('HSET', KEYS[1], 'count', (known[1] or 0) + 1, 'last', now)
redis.call('PEXPIRE', KEYS[1], ARGV[5])
return 0
