-- Reads the lines of a room's chats that are later than a time.
-- KEYS: each chat
-- ARGV: the time
-- Returns {line, time, line, time, ...} for each chat.
local chats = {}
for i, key in ipairs(KEYS) do
  chats[i] = redis.call('ZRANGE', key, '(' .. ARGV[1], '+inf', 'BYSCORE', 'WITHSCORES')
end
return chats
