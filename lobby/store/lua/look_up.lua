-- A player, and the number of nodes that they are connected to.
-- KEYS: player, which is also the name of their channel
local found = redis.call('HMGET', KEYS[1], 'name', 'account', 'bot', 'banned')
found[5] = redis.call('PUBSUB', 'SHARDNUMSUB', KEYS[1])[2]
return found
