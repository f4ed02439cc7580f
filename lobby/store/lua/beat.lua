-- One node's heartbeat.
-- KEYS: heartbeat, nodes
-- ARGV: node, its players online, the longest gap that is no outage, how long a silent node counts (ms),
--       the newest stored format that it reads, the prefix of nodes' channels, the time by its own reckoning or 0,
--       1 if each shard is to count its own outages from now on or else 0
-- Returns the time, {what outages.lua does}, the players online on all nodes, the newest format that all running
-- nodes read, the number of subscribers to the node's channel, by how much the time is ahead of Redis's clock,
-- {the time and the total of outages when the shards took over} or {} if they have not, and for how long, outages
-- apart, no older node has been heard of.
local time = redis.call('TIME')
local clock = time[1] * 1000 + math.floor(time[2] / 1000)
local stored = redis.call('HMGET', KEYS[1], 'last', 'downtime', 'ahead', 'split_at', 'split_downtime', 'older')
local last = tonumber(stored[1] or clock)
-- The time never steps back, as every game would stand still until it had caught up. It stays ahead of a clock
-- that does, until that clock has reached the last beat again in one step or one outage.
local ahead = clock >= last and 0 or tonumber(stored[3] or 0)
if clock + ahead < last then
  ahead = math.max(last, tonumber(ARGV[7])) - clock
end
local now = clock + ahead
local outages = {count_outages(KEYS[1], now, tonumber(ARGV[3]), last, tonumber(stored[2] or 0))}
if ahead ~= tonumber(stored[3]) then
  redis.call('HSET', KEYS[1], 'ahead', ahead)
end
local split = {tonumber(stored[4]), tonumber(stored[5])}
if ARGV[8] == '1' and not stored[4] and outages[3] == 0 then
  split = {now, outages[1]}
  redis.call('HSET', KEYS[1], 'split_at', now, 'split_downtime', outages[1])
end
redis.call('HSET', KEYS[2], ARGV[1], cmsgpack.pack(now, tonumber(ARGV[2]), tonumber(ARGV[5])))

local function subscribers(node)
  return redis.call('PUBSUB', 'SHARDNUMSUB', ARGV[6] .. node)[2]
end

local played, older = now - outages[1], tonumber(stored[6] or 0)
local online, shared, nodes = 0, tonumber(ARGV[5]), redis.call('HGETALL', KEYS[2])
for i = 1, #nodes, 2 do
  local seen, players, format = cmsgpack.unpack(nodes[i + 1])
  if (format or 1) < tonumber(ARGV[5]) then
    older = played
    redis.call('HSET', KEYS[1], 'older', older)
  end
  -- An older node that is silent but still connected may be only frozen, and go on writing.
  local holds_back = (format or 1) < tonumber(ARGV[5]) and subscribers(nodes[i]) > 0
  if holds_back then
    shared = math.min(shared, format or 1)
  end
  if now - seen <= tonumber(ARGV[4]) then
    online = online + players
  elseif not holds_back then
    redis.call('HDEL', KEYS[2], nodes[i])
  end
end
return {now, outages, online, shared, subscribers(ARGV[1]), ahead, split, played - older}
