-- Says who watches a room through one node, and finds out about the other nodes.
-- KEYS: presence
-- ARGV: node, its watchers or "" for none, the time, how long the node's report counts,
--       how long to keep the hash (ms), "1" to alert the other nodes, the room's channel,
--       then pairs of a seat and the time until which it was seen
-- Returns the watchers of each other node, and {seat, time, seat, time, ...}.
local now, mine = tonumber(ARGV[3]), 'node:' .. ARGV[1]
if ARGV[2] == '' then
  redis.call('HDEL', KEYS[1], mine)
else
  redis.call('HSET', KEYS[1], mine, struct.pack('>d', now + ARGV[4]) .. ARGV[2])
end
for i = 8, #ARGV, 2 do
  redis.call('HSET', KEYS[1], 'seat:' .. ARGV[i], ARGV[i + 1])
end
if ARGV[6] == '1' then
  redis.call('SPUBLISH', ARGV[7], cmsgpack.pack(ARGV[1]))
end
local others, seen, spectators, stored = {}, {}, 0, redis.call('HGETALL', KEYS[1])
for i = 1, #stored, 2 do
  local kind, value = string.sub(stored[i], 1, 5), stored[i + 1]
  if kind == 'seat:' then
    seen[#seen + 1], seen[#seen + 2] = tonumber(string.sub(stored[i], 6)), tonumber(value)
  elseif kind == 'node:' and struct.unpack('>d', value) < now then
    redis.call('HDEL', KEYS[1], stored[i])
  elseif kind == 'node:' then
    spectators = spectators + cmsgpack.unpack(string.sub(value, 9))[2]
    others[#others + 1] = stored[i] ~= mine and string.sub(value, 9) or nil
  end
end
if spectators > 0 then
  redis.call('HSET', KEYS[1], 'spectators', spectators)
else
  redis.call('HDEL', KEYS[1], 'spectators')
end
redis.call('PEXPIRE', KEYS[1], ARGV[5])
return {others, seen}
