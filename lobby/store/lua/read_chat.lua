-- Reads the lines of a room's chats that are later than a time.
-- KEYS: the two chats, and unless only Redis is of interest the room, archived
-- ARGV: the time, room id
-- Returns {line, time, line, time, ...} for each chat, or the version of its row if only the archive has the room.
local chats = {}
for i = 1, 2 do
  chats[i] = redis.call('ZRANGE', KEYS[i], '(' .. ARGV[1], '+inf', 'BYSCORE', 'WITHSCORES')
end
return KEYS[3] and archived(KEYS[3], KEYS[4], ARGV[2]) or chats
