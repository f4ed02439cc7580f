-- One node's heartbeat.
-- KEYS: heartbeat, nodes
-- ARGV: node, its players online, the longest gap that is no outage, how long a silent node counts (ms),
--       its stored format, the prefix of nodes' channels, the time by its own reckoning or 0
-- Returns the time, {what outages.lua does}, the players online on all nodes, the number of subscribers to the
-- node's channel, and by how much the time is ahead of Redis's clock.
local time = redis.call('TIME')
local clock = time[1] * 1000 + math.floor(time[2] / 1000)
local stored = redis.call('HMGET', KEYS[1], 'last', 'downtime', 'ahead', 'format')
-- A node that was cut off during an upgrade gets no time, and so can commit nothing.
if tonumber(stored[4] or 0) > tonumber(ARGV[5]) then
  return redis.error_reply('ERR it now holds the data of a newer Classique; upgrade this node')
end
local last = tonumber(stored[1] or clock)
-- The time never steps back, as every game would stand still until it had caught up. It stays ahead of a clock
-- that does, until that clock has reached the last beat again in one step or one outage.
local ahead = clock >= last and 0 or tonumber(stored[3] or 0)
if clock + ahead < last then
  ahead = math.max(last, tonumber(ARGV[7])) - clock
end
local now = clock + ahead
local outages = {count_outages(KEYS[1], now, tonumber(ARGV[3]), last, tonumber(stored[2] or 0))}
if ahead ~= tonumber(stored[3]) or stored[4] ~= ARGV[5] then
  redis.call('HSET', KEYS[1], 'ahead', ahead, 'format', ARGV[5])
end
redis.call('HSET', KEYS[2], ARGV[1], cmsgpack.pack(now, tonumber(ARGV[2]), tonumber(ARGV[5])))

local online, nodes = 0, redis.call('HGETALL', KEYS[2])
for i = 1, #nodes, 2 do
  local seen, players = cmsgpack.unpack(nodes[i + 1])
  if now - seen <= tonumber(ARGV[4]) then
    online = online + players
  else
    redis.call('HDEL', KEYS[2], nodes[i])
  end
end
return {now, outages, online, redis.call('PUBSUB', 'SHARDNUMSUB', ARGV[6] .. ARGV[1])[2], ahead}
