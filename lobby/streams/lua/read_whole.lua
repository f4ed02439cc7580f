-- Reads all that Redis has of a stream, as it is at one moment.
-- KEYS: state, log, then the stream's sorted sets
-- Returns {hash, log, {ms to live, members and scores} for each set}.
local parts = {redis.call('HGETALL', KEYS[1]), redis.call('LRANGE', KEYS[2], 0, -1)}
for i = 3, #KEYS do
  parts[i] = {redis.call('PTTL', KEYS[i]), redis.call('ZRANGE', KEYS[i], 0, -1, 'WITHSCORES')}
end
return parts
