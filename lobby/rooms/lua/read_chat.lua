-- Reads a stream's chats.
-- KEYS: the stream, archived, then its chats
-- ARGV: stream id
-- Returns {line, time, line, time, ...} for each chat, or the version of its row if only the archive has the stream.
local chats = {}
for i = 3, #KEYS do
  chats[i - 2] = redis.call('ZRANGE', KEYS[i], 0, -1, 'WITHSCORES')
end
return archived(KEYS[1], KEYS[2], ARGV[1]) or chats
