-- Reads lines of the ratings' ledger.
-- KEYS: ledger, the number of its lines that have gone to the archive
-- ARGV: the number of the first line wanted, how many
-- Returns the number of the first line given, which is later if that one has gone, and the lines.
local gone = tonumber(redis.call('GET', KEYS[2]) or 0)
local first = math.max(ARGV[1] - gone, 0)
return {gone + first, redis.call('LRANGE', KEYS[1], first, first + ARGV[2] - 1)}
