-- Stores a seek, in the place of its player's last one.
-- KEYS: seek, seeker, the last seek, booking
-- ARGV: its id, the last seek's id or "", the id that it is meant to replace or "", the time,
--       seconds to keep it, the connection, the prefix of nodes' channels, then its other fields and values
-- Returns the time from which it counts, "again" if the last seek is another by now, or "late".
if (redis.call('GET', KEYS[2]) or '') ~= ARGV[2] then
  return 'again'
end
local since, last = tonumber(ARGV[4]), redis.call('HMGET', KEYS[3], 'state', 'why', 'at')
if ARGV[3] ~= '' and last[1] then
  since = tonumber(last[3])
  local stands = last[1] == 'open' or last[2] == 'disconnected'
  if ARGV[3] ~= ARGV[2] or not stands or tonumber(redis.call('HGET', KEYS[4], 'at') or 0) >= since then
    return 'late'
  end
end
finish(KEYS[3], ARGV[2], 'replaced', ARGV[6], ARGV[7])
redis.call('HSET', KEYS[1], 'state', 'open', 'at', since, unpack(ARGV, 8))
redis.call('EXPIRE', KEYS[1], ARGV[5])
redis.call('SET', KEYS[2], ARGV[1], 'EX', ARGV[5])
return since
