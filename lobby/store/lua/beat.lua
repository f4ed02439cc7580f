-- One node's heartbeat. A gap in the beats of all nodes together is an outage, and so is a stall (stall.lua).
-- KEYS: heartbeat, nodes
-- ARGV: node, its players online, the longest gap that is no outage, how long a silent node counts (ms),
--       the newest stored format that it reads, the prefix of nodes' channels, the time by its own reckoning or 0
-- Returns the time, the total of all outages so far, when the last one ended, the players online on all nodes,
-- the newest format that all running nodes read, 1 during a stall or else 0, the number of subscribers to the
-- node's channel, and by how much the time is ahead of Redis's clock.
local time = redis.call('TIME')
local clock = time[1] * 1000 + math.floor(time[2] / 1000)
local stored = redis.call('HMGET', KEYS[1], 'last', 'downtime', 'back', 'ahead', 'stalled_at', 'stalled_until')
local last, downtime, back = tonumber(stored[1] or clock), tonumber(stored[2] or 0), tonumber(stored[3] or 0)
-- The time never steps back, as every game would stand still until it had caught up. It stays ahead of a clock
-- that does, until that clock has reached the last beat again in one step or one outage.
local ahead = clock >= last and 0 or tonumber(stored[4] or 0)
if clock + ahead < last then
  ahead = math.max(last, tonumber(ARGV[7])) - clock
end
local now = clock + ahead
if now - last > tonumber(ARGV[3]) then
  downtime, back = downtime + now - last, now
end
local stalled = stored[5] and now < tonumber(stored[6])
if stored[5] then
  downtime, back = math.max(downtime, now - stored[5]), now
end
redis.call('HSET', KEYS[1], 'last', now, 'downtime', downtime, 'back', back, 'ahead', ahead)
if stored[5] and not stalled then
  redis.call('HDEL', KEYS[1], 'stalled_at', 'stalled_until')
end
redis.call('HSET', KEYS[2], ARGV[1], cmsgpack.pack(now, tonumber(ARGV[2]), tonumber(ARGV[5])))

local function subscribers(node)
  return redis.call('PUBSUB', 'SHARDNUMSUB', ARGV[6] .. node)[2]
end

local online, shared, nodes = 0, tonumber(ARGV[5]), redis.call('HGETALL', KEYS[2])
for i = 1, #nodes, 2 do
  local seen, players, format = cmsgpack.unpack(nodes[i + 1])
  if now - seen > tonumber(ARGV[4]) then
    redis.call('HDEL', KEYS[2], nodes[i])
  else
    online = online + players
    if (format or 1) < shared and subscribers(nodes[i]) > 0 then
      shared = format or 1
    end
  end
end
return {now, downtime, back, online, shared, stalled and 1 or 0, subscribers(ARGV[1]), ahead}
