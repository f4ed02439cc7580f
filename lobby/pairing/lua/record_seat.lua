-- Notes whether a player had the first seat in a game, once for each room.
-- KEYS: player
-- ARGV: the field, room id, "1" for the first seat or "0"
-- The field is the last room's id, a space, and the digits of the latest games.
local room, sides = string.match(redis.call('HGET', KEYS[1], ARGV[1]) or ' ', '(.*) (.*)')
if room ~= ARGV[2] then
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2] .. ' ' .. string.sub(sides .. ARGV[3], -8))
end
