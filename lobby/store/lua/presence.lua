-- Says who watches a room through one node, and finds out about the other nodes.
-- KEYS: presence, room
-- ARGV: node, its watchers or "" for none, the time, how long a word holds (ms), "1" to alert the others
-- Returns the watchers of each other node.
local now = tonumber(ARGV[3])
if ARGV[2] == '' then
  redis.call('HDEL', KEYS[1], ARGV[1])
else
  redis.call('HSET', KEYS[1], ARGV[1], struct.pack('>d', now + ARGV[4]) .. ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ARGV[4])
end
if ARGV[5] == '1' then
  redis.call('SPUBLISH', KEYS[2], cmsgpack.pack(ARGV[1]))
end
local others, stored = {}, redis.call('HGETALL', KEYS[1])
for i = 1, #stored, 2 do
  if struct.unpack('>d', stored[i + 1]) < now then
    redis.call('HDEL', KEYS[1], stored[i])
  elseif stored[i] ~= ARGV[1] then
    others[#others + 1] = string.sub(stored[i + 1], 9)
  end
end
return others
