-- Replaces a stream's state and its whole log, and has the nodes that follow it read it again.
-- KEYS: state, log, outbox
-- ARGV: stream id, expected seq, expected at, new seq, the state, its channel, the word to publish,
--       the compacted log, or else "" and the entries
-- Returns 1, or 0 if the log does not end there, or its outbox has yet to be delivered.
local head = redis.call('HMGET', KEYS[1], 'seq', 'at')
if head[1] ~= ARGV[2] or head[2] ~= ARGV[3] or redis.call('ZSCORE', KEYS[3], ARGV[1]) then
  return 0
end
redis.call('HSET', KEYS[1], 'seq', ARGV[4], 'match', ARGV[5])
redis.call('DEL', KEYS[2])
if ARGV[8] ~= '' then
  redis.call('HSET', KEYS[1], 'archive', ARGV[8], 'archived', ARGV[4])
end
for i = 9, #ARGV, 1000 do
  redis.call('RPUSH', KEYS[2], unpack(ARGV, i, math.min(i + 999, #ARGV)))
end
redis.call('SPUBLISH', ARGV[6], ARGV[7])
return 1
