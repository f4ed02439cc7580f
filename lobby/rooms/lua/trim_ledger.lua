-- Takes the first lines from the ratings' ledger, once the archive has them, unless another node has.
-- KEYS: ledger, the number of its lines that have gone to the archive, rated rooms
-- ARGV: the number of the first line, how many, then those of their rooms that the archive has
if (redis.call('GET', KEYS[2]) or '0') == ARGV[1] then
  redis.call('LTRIM', KEYS[1], ARGV[2], -1)
  redis.call('SET', KEYS[2], ARGV[1] + ARGV[2])
  for i = 3, #ARGV do
    redis.call('HDEL', KEYS[3], ARGV[i])
  end
end
