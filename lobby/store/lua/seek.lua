-- Places a seek, or keeps it alive, and pairs it with others that want the same table:
-- a casual one with the oldest, and a rated one with the closest that either side would accept by now.
-- KEYS: seek, seeker, queue, pairings, nodes, absent
-- ARGV: the prefix of seeks' keys, seek id, player id, packed player, node, packed table, seats,
--       an unused room id, the time, seconds to keep a seek, the rating or "" for a casual seek,
--       the prefix of nodes' channels
-- Returns {"open"}, {"ended"} or {"paired", room, the pairing or nil once the room is open}.
-- The call that makes the pairing also gets {node, seek} for each of its seeks, and has to open the room.
local prefix, id, now, keep, rating = ARGV[1], ARGV[2], tonumber(ARGV[9]), ARGV[10], tonumber(ARGV[11])
local known = redis.call('HMGET', KEYS[1], 'state', 'room', 'at')
if known[1] and known[1] ~= 'open' then
  return {known[1], known[2], known[2] and redis.call('HGET', KEYS[4], known[2])}
end
if not known[1] then
  local last = redis.call('GET', KEYS[2])
  if last and redis.call('HGET', prefix .. last, 'state') == 'open' then
    redis.call('HSET', prefix .. last, 'state', 'ended')
    redis.call('ZREM', redis.call('HGET', prefix .. last, 'queue'), last)
  end
  redis.call('HSET', KEYS[1], 'state', 'open', 'player', ARGV[3], 'sitter', ARGV[4], 'node', ARGV[5],
    'queue', KEYS[3], 'at', now)
end
redis.call('EXPIRE', KEYS[1], keep)
redis.call('SET', KEYS[2], id, 'EX', keep)
local since = known[3] or now

-- A killed node loses its subscription at once. One that is cut off stops beating.
local function alive(node)
  return redis.call('HEXISTS', KEYS[5], node) == 1
    and redis.call('PUBSUB', 'SHARDNUMSUB', ARGV[12] .. node)[2] > 0
end

local party, seats = {{id = id, player = ARGV[4], node = ARGV[5]}}, tonumber(ARGV[7])
for _, other in ipairs(candidates(KEYS[3], rating)) do
  if #party < seats and other.id ~= id then
    local seek = redis.call('HMGET', prefix .. other.id, 'state', 'player', 'sitter', 'node', 'at')
    if seek[1] ~= 'open' or seek[2] == ARGV[3] or not alive(seek[4]) then
      -- If that node is alive after all, its next renewal puts the seek back in the queue.
      redis.call('ZREM', KEYS[3], other.id)
    elseif other.gap <= window(now - math.min(since, seek[5])) then
      party[#party + 1] = {id = other.id, player = seek[3], node = seek[4]}
    end
  end
end
if #party < seats then
  redis.call('ZADD', KEYS[3], rating or since, id)
  redis.call('EXPIRE', KEYS[3], keep)
  return {'open'}
end

-- The room is in another slot. The pairing is written down, so that any node can open it.
local parts, seeks = {ARGV[6]}, {}
for _, member in ipairs(party) do
  parts[#parts + 1] = member.player
  redis.call('HSET', prefix .. member.id, 'state', 'paired', 'room', ARGV[8])
  redis.call('ZREM', KEYS[3], member.id)
  seeks[#seeks + 1] = {member.node, member.id}
end
local pairing = struct.pack('>BH', 0xdc, #parts) .. table.concat(parts)
redis.call('HSET', KEYS[4], ARGV[8], pairing)
return {'paired', ARGV[8], pairing, seeks}
