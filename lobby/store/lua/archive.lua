-- Marks a room as filed, and swaps a finished room's log for its compressed form.
-- KEYS: room, log, unfiled
-- ARGV: room id, the seq and at that were filed, the archive or "", seconds to keep the room or ""
local change = redis.call('ZSCORE', KEYS[3], ARGV[1])
if change and tonumber(change) <= tonumber(ARGV[2]) then
  redis.call('ZREM', KEYS[3], ARGV[1])
end
local head = redis.call('HMGET', KEYS[1], 'seq', 'at')
if ARGV[4] ~= '' and head[1] == ARGV[2] and head[2] == ARGV[3] then
  redis.call('HSET', KEYS[1], 'archive', ARGV[4], 'archived', ARGV[2])
  redis.call('DEL', KEYS[2])
  if ARGV[5] ~= '' then
    redis.call('EXPIRE', KEYS[1], ARGV[5])
  end
end
