-- The nodes that are running. One that is killed loses its subscription at once, and one cut off stops beating.
-- KEYS: nodes
-- ARGV: the prefix of nodes' channels
-- Returns {node, its stored format} for each. Format 1 did not name itself.
local live, nodes = {}, redis.call('HGETALL', KEYS[1])
for i = 1, #nodes, 2 do
  if redis.call('PUBSUB', 'SHARDNUMSUB', ARGV[1] .. nodes[i])[2] > 0 then
    live[#live + 1] = {nodes[i], select(3, cmsgpack.unpack(nodes[i + 1])) or 1}
  end
end
return live
