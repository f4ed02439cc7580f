-- The part that start_seek.lua and end_seek.lua share: ends a seek that stands, and tells its node.
local function finish(key, id, why, by, channels)
  local seek = redis.call('HMGET', key, 'state', 'node')
  if seek[1] == 'open' or seek[1] == 'seating' then
    redis.call('HSET', key, 'state', 'ended', 'why', why, 'by', by)
    redis.call('HDEL', key, 'room')
    redis.call('SPUBLISH', channels .. seek[2], id)
  end
end

