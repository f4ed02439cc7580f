-- The part that commit.lua and commit_two.lua share: appends events to a stream's log, and publishes them.
-- keys: state, log, deadlines, and if there is work for the outbox also outbox, active, archived
-- a: stream id, expected seq, expected at, new seq, new at, deadline or "", 1 if it is under way or else 0,
--    1 if the caller is subscribed to the stream or else 0, its channel, the state, then one entry for each event
-- Returns 1, or 0 if the log does not end where the caller thinks it does.
local function append(keys, a)
  local head = redis.call('HMGET', keys[1], 'seq', 'at')
  if (head[1] or '0') ~= a[2] or (head[2] or '0') ~= a[3] then
    return 0
  end
  -- A stream that has left for the archive must not be opened a second time.
  if not head[1] and keys[6] and redis.call('HEXISTS', keys[6], a[1]) == 1 then
    return 0
  end
  -- Redis refuses only a script's first write when it is out of memory, so no commit is left half done.
  for i = 11, #a, 1000 do
    redis.call('RPUSH', keys[2], unpack(a, i, math.min(i + 999, #a)))
  end
  redis.call('HSET', keys[1], 'seq', a[4], 'at', a[5], 'match', a[10])
  if a[6] == '' then
    redis.call('ZREM', keys[3], a[1])
  else
    redis.call('ZADD', keys[3], a[6], a[1])
  end
  if keys[4] then
    redis.call('ZADD', keys[4], a[4], a[1])
    redis.call(a[7] == '1' and 'SADD' or 'SREM', keys[5], a[1])
  end
  -- A node need not hear its own commit.
  if redis.call('PUBSUB', 'SHARDNUMSUB', a[9])[2] > tonumber(a[8]) then
    -- Each part is msgpack already, so a header makes them one array: seq and at before, state, entries.
    local before = cmsgpack.pack(tonumber(a[2]), tonumber(a[3]))
    redis.call('SPUBLISH', a[9], struct.pack('>BH', 0xdc, #a - 7) .. before .. table.concat(a, '', 10))
  end
  return 1
end
