-- Reads or changes a player's push subscriptions. One whose token is gone is dropped, however the token went.
-- KEYS: player
-- ARGV: an endpoint to remove or "", a packed subscription to add or "", how many to keep
-- Returns the packed subscriptions, none for a banned player, and the endpoints that have lapsed or made way.
local stored = redis.call('HGET', KEYS[1], 'push')
local all, kept, lapsed = {}, {}, {}
for _, packed in ipairs(stored and cmsgpack.unpack(stored) or {}) do
  all[#all + 1] = cmsgpack.unpack(packed)[1] ~= ARGV[1] and packed or nil
end
all[#all + 1] = ARGV[2] ~= '' and ARGV[2] or nil
for i = #all, 1, -1 do
  local endpoint, token = unpack(cmsgpack.unpack(all[i]))
  if #kept < tonumber(ARGV[3]) and redis.call('HEXISTS', KEYS[1], token) == 1 then
    table.insert(kept, 1, all[i])
  else
    lapsed[#lapsed + 1] = endpoint
  end
end
if #kept == 0 then
  if stored then
    redis.call('HDEL', KEYS[1], 'push')
  end
  return {kept, lapsed}
end
if cmsgpack.pack(kept) ~= stored then
  redis.call('HSET', KEYS[1], 'push', cmsgpack.pack(kept))
end
return {redis.call('HEXISTS', KEYS[1], 'banned') == 1 and {} or kept, lapsed}
