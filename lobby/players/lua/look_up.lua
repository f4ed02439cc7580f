-- A player, and the number of nodes that they are connected to.
-- KEYS: player
-- ARGV: their channel
local found = redis.call('HMGET', KEYS[1], 'name', 'account', 'bot', 'banned')
found[5] = redis.call('PUBSUB', 'SHARDNUMSUB', ARGV[1])[2]
return found
