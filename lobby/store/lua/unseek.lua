-- Ends a player's last seek, unless it has been paired.
-- KEYS: seeker, absent
-- ARGV: the prefix of seeks' keys, the seek's id or "" for any, a time that the seek must be older than or "" for any
-- Returns the room that the seek led to, or nil.
local id = redis.call('GET', KEYS[1])
if not id or (ARGV[2] ~= '' and ARGV[2] ~= id) then
  return nil
end
local key = ARGV[1] .. id
local seek = redis.call('HMGET', key, 'state', 'room', 'queue', 'at')
if seek[1] == 'open' and (ARGV[3] == '' or tonumber(seek[4]) <= tonumber(ARGV[3])) then
  redis.call('HSET', key, 'state', 'ended')
  redis.call('ZREM', seek[3], id)
end
return seek[2]
