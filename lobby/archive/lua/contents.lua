-- The part that seal.lua and drop.lua share: all that Redis has of a stream.
-- KEYS: state, log, finished, archived, outbox, deadlines, then the stream's sorted sets
-- Returns {hash, log, set, set, ...} and its digest, or nil while a node has work to do for the stream.
local function contents(stream)
  if redis.call('ZSCORE', KEYS[5], stream) or redis.call('ZSCORE', KEYS[6], stream) then
    return nil
  end
  local parts = {redis.call('HGETALL', KEYS[1]), redis.call('LRANGE', KEYS[2], 0, -1)}
  for i = 7, #KEYS do
    parts[i - 4] = redis.call('ZRANGE', KEYS[i], 0, -1, 'WITHSCORES')
  end
  return parts, redis.sha1hex(cmsgpack.pack(parts))
end
