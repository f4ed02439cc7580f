-- Takes a stream out of Redis, unless it has changed since the copy that the archive now has.
-- KEYS: those of contents.lua
-- ARGV: stream id, and the version and the digest that seal.lua gave
-- Returns 1 if it has been dropped, and otherwise 0.
local _, digest = contents(ARGV[1])
if digest ~= ARGV[3] then
  return 0
end
-- Redis that is out of memory still runs a script whose first write frees some.
redis.call('DEL', KEYS[1], KEYS[2], unpack(KEYS, 7))
redis.call('ZREM', KEYS[3], ARGV[1])
redis.call('HSET', KEYS[4], ARGV[1], ARGV[2])
return 1
