-- Ends all of a player's tokens but one.
-- KEYS: player
-- ARGV: the field of the token to keep
-- Returns 1, or 0 and ends none if that token has ended itself.
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then
  return 0
end
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
  if string.sub(field, 1, 6) == 'token:' and field ~= ARGV[1] then
    redis.call('HDEL', KEYS[1], field)
  end
end
return 1
