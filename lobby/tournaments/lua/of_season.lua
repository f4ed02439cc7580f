-- Sets fields of one of a season's hashes, unless the season has been deleted.
-- KEYS: the season, the hash
-- ARGV: fields and values
if redis.call('EXISTS', KEYS[1]) == 1 then
  redis.call('HSET', KEYS[2], unpack(ARGV))
end
