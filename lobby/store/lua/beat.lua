-- One node's heartbeat. A gap in the beats of all nodes together is an outage.
-- KEYS: heartbeat, nodes
-- ARGV: node, its players online, the longest gap that is no outage, how long a silent node counts (ms),
--       the newest stored format that it reads, the prefix of nodes' channels
-- Returns the time, the total of all outages so far, when the last one ended, the players online on all nodes,
-- and the newest format that all running nodes read.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local stored = redis.call('HMGET', KEYS[1], 'last', 'downtime', 'back')
local gap, downtime, back = now - (stored[1] or now), tonumber(stored[2] or 0), tonumber(stored[3] or 0)
if gap > tonumber(ARGV[3]) then
  downtime, back = downtime + gap, now
end
redis.call('HSET', KEYS[1], 'last', now, 'downtime', downtime, 'back', back)
redis.call('HSET', KEYS[2], ARGV[1], cmsgpack.pack(now, tonumber(ARGV[2]), tonumber(ARGV[5])))

local online, shared, nodes = 0, tonumber(ARGV[5]), redis.call('HGETALL', KEYS[2])
for i = 1, #nodes, 2 do
  local seen, players, format = cmsgpack.unpack(nodes[i + 1])
  if now - seen > tonumber(ARGV[4]) then
    redis.call('HDEL', KEYS[2], nodes[i])
  else
    online = online + players
    if (format or 1) < shared and redis.call('PUBSUB', 'SHARDNUMSUB', ARGV[6] .. nodes[i])[2] > 0 then
      shared = format or 1
    end
  end
end
return {now, downtime, back, online, shared}
