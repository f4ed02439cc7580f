-- Adds a token for a program.
-- KEYS: player
-- ARGV: the field of the token that asks, the new token's field, its packed {name, made, used}, how many are allowed
-- Returns 1, 0 if there are too many, or nil if the token that asks has ended.
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then
  return nil
end
local count = 0
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
  if string.sub(field, 1, 14) == 'token:program:' then
    count = count + 1
  end
end
if count >= tonumber(ARGV[4]) then
  return 0
end
return redis.call('HSET', KEYS[1], ARGV[2], ARGV[3])
