-- Notes the last thing that a player's devices are told of a room, since the outbox may say it twice, or late.
-- KEYS: pushed
-- ARGV: the room's seq, what the message is about, how long to remember it (ms)
-- Returns 1, or 0 if that or something later has been told.
local last = redis.call('HMGET', KEYS[1], 'seq', 'about')
if last[1] and (tonumber(last[1]) > tonumber(ARGV[1]) or last[2] == ARGV[2]) then
  return 0
end
redis.call('HSET', KEYS[1], 'seq', ARGV[1], 'about', ARGV[2])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
return 1
