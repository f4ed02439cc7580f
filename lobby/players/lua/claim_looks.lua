-- Gives a name its looks, unless another name has one of them.
-- KEYS: looks
-- ARGV: the folded name, then its looks
-- Returns 1, or 0 if one is another's.
for i = 2, #ARGV do
  if (redis.call('HGET', KEYS[1], ARGV[i]) or ARGV[1]) ~= ARGV[1] then
    return 0
  end
end
for i = 2, #ARGV do
  redis.call('HSET', KEYS[1], ARGV[i], ARGV[1])
end
return 1
