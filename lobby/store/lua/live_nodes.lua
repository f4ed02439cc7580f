-- The nodes that are running. One that is killed loses its subscription at once, and one cut off stops beating.
-- KEYS: nodes
-- ARGV: the prefix of nodes' channels
local live = {}
for _, node in ipairs(redis.call('HKEYS', KEYS[1])) do
  if redis.call('PUBSUB', 'SHARDNUMSUB', ARGV[1] .. node)[2] > 0 then
    live[#live + 1] = node
  end
end
return live
