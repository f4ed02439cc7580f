-- The part that beat.lua and beat_shard.lua share. A gap in the beats of all nodes together is an outage,
-- and so is a stall (stall.lua).
-- Returns the total of all outages so far, when the last one ended, and 1 during a stall or else 0.
local function count_outages(key, now, longest_gap, last, downtime)
  local stored = redis.call('HMGET', key, 'back', 'stalled_at', 'stalled_until')
  local back = tonumber(stored[1] or 0)
  if now - last > longest_gap then
    downtime, back = downtime + now - last, now
  end
  local stalled = stored[2] and now < tonumber(stored[3])
  if stored[2] then
    downtime, back = math.max(downtime, now - stored[2]), now
  end
  redis.call('HSET', key, 'last', now, 'downtime', downtime, 'back', back)
  if stored[2] and not stalled then
    redis.call('HDEL', key, 'stalled_at', 'stalled_until')
  end
  return downtime, back, stalled and 1 or 0
end
