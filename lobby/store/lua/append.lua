-- Appends events to a room's log, if the log still ends where the caller thinks it does.
-- KEYS: room, log, deadlines, unfiled
-- ARGV: room id, expected seq, expected at, new seq, new at, deadline or "", "1" to file the room,
--       the match, then one entry for each event
-- Returns 1, or 0 if the caller is behind.
local head = redis.call('HMGET', KEYS[1], 'seq', 'at')
if (head[1] or '0') ~= ARGV[2] or (head[2] or '0') ~= ARGV[3] then
  return 0
end
redis.call('RPUSH', KEYS[2], unpack(ARGV, 9))
redis.call('HSET', KEYS[1], 'seq', ARGV[4], 'at', ARGV[5], 'match', ARGV[8])
if ARGV[6] == '' then
  redis.call('ZREM', KEYS[3], ARGV[1])
else
  redis.call('ZADD', KEYS[3], ARGV[6], ARGV[1])
end
if ARGV[7] == '1' then
  redis.call('ZADD', KEYS[4], ARGV[4], ARGV[1])
end
-- Each part is msgpack already, so a header makes them one array: seq and at before, match, entries.
local before = cmsgpack.pack(tonumber(ARGV[2]), tonumber(ARGV[3]))
redis.call('SPUBLISH', KEYS[1], struct.pack('>BH', 0xdc, #ARGV - 5) .. before .. table.concat(ARGV, '', 8))
return 1
