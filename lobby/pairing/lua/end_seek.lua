-- Ends a seek, unless it has been paired.
-- KEYS: seek
-- ARGV: its id, why, the connection that asks or "", the prefix of nodes' channels,
--       a time that it must not be newer than or "", 1 to leave a seek alone that is taking a seat
-- Returns its state and its room, as they were before.
local seek = redis.call('HMGET', KEYS[1], 'state', 'room', 'at')
local spared = ARGV[5] ~= '' and tonumber(seek[3] or 0) > tonumber(ARGV[5]) or ARGV[6] == '1' and seek[1] == 'seating'
if not spared then
  finish(KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4])
end
return {seek[1], seek[2]}
