-- Keeps an open seek in the lobby's list and in its queues, or tells what has become of it.
-- KEYS: seek, seeker, seeks, pairings, then for each of its tables the queue and the open tables
-- ARGV: its id, the time, seconds to keep it, ms after which a seek leaves the list, then its rank in each queue
-- Returns {state, room, the pairing until its room is open, why it ended, by which connection},
-- and for an open seek {"open", the size of each queue and of each set of open tables}.
local seek = redis.call('HMGET', KEYS[1], 'state', 'room', 'why', 'by')
if seek[1] ~= 'open' then
  return {seek[1], seek[2], seek[2] and redis.call('HGET', KEYS[4], seek[2]), seek[3], seek[4]}
end
redis.call('ZADD', KEYS[3], ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[3], '-inf', ARGV[2] - ARGV[4])
redis.call('EXPIRE', KEYS[1], ARGV[3])
redis.call('EXPIRE', KEYS[2], ARGV[3])
local reply = {'open'}
for i = 5, #ARGV do
  local queue, tables = KEYS[2 * i - 5], KEYS[2 * i - 4]
  redis.call('ZADD', queue, ARGV[i], ARGV[1])
  redis.call('EXPIRE', queue, ARGV[3])
  reply[#reply + 1] = redis.call('ZCARD', queue)
  reply[#reply + 1] = redis.call('ZCARD', tables)
end
return reply
