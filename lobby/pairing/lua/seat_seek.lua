-- Sets an open seek aside while it takes a seat at a table, or puts it back.
-- KEYS: seek
-- ARGV: the room, or "" to put it back
-- Returns 1, or 0 if the seek has been paired or ended meanwhile.
if redis.call('HGET', KEYS[1], 'state') ~= (ARGV[1] == '' and 'seating' or 'open') then
  return 0
elseif ARGV[1] == '' then
  redis.call('HSET', KEYS[1], 'state', 'open')
  redis.call('HDEL', KEYS[1], 'room')
else
  redis.call('HSET', KEYS[1], 'state', 'seating', 'room', ARGV[1])
end
return 1
