-- Reads a room's chats.
-- KEYS: the two chats, room, archived
-- ARGV: room id
-- Returns {line, time, line, time, ...} for each chat, or the version of its row if only the archive has the room.
local chats = {}
for i = 1, 2 do
  chats[i] = redis.call('ZRANGE', KEYS[i], 0, -1, 'WITHSCORES')
end
return archived(KEYS[3], KEYS[4], ARGV[1]) or chats
