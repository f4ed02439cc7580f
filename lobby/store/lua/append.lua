-- The part that commit.lua and rematch.lua share: appends events to a room's log, and publishes them.
-- keys: room, log, deadlines, unfiled
-- a: room id, expected seq, expected at, new seq, new at, deadline or "", "1" to file the room,
--    the match, then one entry for each event
-- Returns 1, or 0 if the log does not end where the caller thinks it does.
local function append(keys, a)
  local head = redis.call('HMGET', keys[1], 'seq', 'at')
  if (head[1] or '0') ~= a[2] or (head[2] or '0') ~= a[3] then
    return 0
  end
  redis.call('RPUSH', keys[2], unpack(a, 9))
  redis.call('HSET', keys[1], 'seq', a[4], 'at', a[5], 'match', a[8])
  if a[6] == '' then
    redis.call('ZREM', keys[3], a[1])
  else
    redis.call('ZADD', keys[3], a[6], a[1])
  end
  if a[7] == '1' then
    redis.call('ZADD', keys[4], a[4], a[1])
  end
  -- Each part is msgpack already, so a header makes them one array: seq and at before, match, entries.
  local before = cmsgpack.pack(tonumber(a[2]), tonumber(a[3]))
  redis.call('SPUBLISH', keys[1], struct.pack('>BH', 0xdc, #a - 5) .. before .. table.concat(a, '', 8))
  return 1
end
