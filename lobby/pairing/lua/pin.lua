-- Replaces the announcement in one step, so that no failure takes the old one and leaves none.
-- KEYS: announcement
-- ARGV: the moderator, the packed announcement
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
for _, moderator in ipairs(redis.call('HKEYS', KEYS[1])) do
  if moderator ~= ARGV[1] then
    redis.call('HDEL', KEYS[1], moderator)
  end
end
