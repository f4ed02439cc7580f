-- Notes the last thing that a player's devices are told of a room, since the outbox may say it twice, or late.
-- KEYS: pushed
-- ARGV: the room's seq, what the message is about, its id, how long to remember it (ms)
-- Returns 1, or 0 if another message has told that or something later.
local last = redis.call('HMGET', KEYS[1], 'seq', 'about', 'id')
if last[1] and last[3] ~= ARGV[3] and (tonumber(last[1]) > tonumber(ARGV[1]) or last[2] == ARGV[2]) then
  return 0
end
redis.call('HSET', KEYS[1], 'seq', ARGV[1], 'about', ARGV[2], 'id', ARGV[3])
redis.call('PEXPIRE', KEYS[1], ARGV[4])
return 1
