-- Adds to those whom a player follows or blocks.
-- KEYS: player
-- ARGV: the prefix of that list's fields, the other's id, how many the list may have
-- Returns 1, or 0 if the list is full.
local count = 0
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
  if string.sub(field, 1, #ARGV[1]) == ARGV[1] and field ~= ARGV[1] .. ARGV[2] then
    count = count + 1
  end
end
if count >= tonumber(ARGV[3]) then
  return 0
end
redis.call('HSET', KEYS[1], ARGV[1] .. ARGV[2], 1)
return 1
