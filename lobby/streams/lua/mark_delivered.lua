-- Takes a stream's mark from the outbox, and swaps the log of a stream that is over for its compacted form.
-- One that is kept for good then waits for the archive.
-- KEYS: state, log, outbox, finished, then the stream's sorted sets
-- ARGV: stream id, the seq and at that were delivered, the compacted log or "", seconds to keep it or ""
-- Returns 0 if the stream may have a later change for the outbox than was delivered, and otherwise 1.
local mark = redis.call('ZSCORE', KEYS[3], ARGV[1])
local covered = mark and tonumber(mark) <= tonumber(ARGV[2])
if covered then
  redis.call('ZREM', KEYS[3], ARGV[1])
end
local head = redis.call('HMGET', KEYS[1], 'seq', 'at', 'delivered')
if head[1] and tonumber(head[3] or 0) < tonumber(ARGV[2]) then
  redis.call('HSET', KEYS[1], 'delivered', math.min(ARGV[2], head[1]))
end
if head[1] and ARGV[4] ~= '' and ARGV[5] == '' then
  redis.call('ZADD', KEYS[4], 'NX', ARGV[3], ARGV[1])
end
if head[1] ~= ARGV[2] or head[2] ~= ARGV[3] then
  return covered and 1 or 0
end
if ARGV[4] ~= '' then
  redis.call('HSET', KEYS[1], 'archive', ARGV[4], 'archived', ARGV[2])
  redis.call('DEL', KEYS[2])
  if ARGV[5] ~= '' then
    for _, key in ipairs({KEYS[1], unpack(KEYS, 5)}) do
      redis.call('EXPIRE', key, ARGV[5])
    end
  end
end
return 1
