-- Fails if Redis would refuse a commit. It stores nothing of size, but Redis counts its arguments as used memory.
-- KEYS: a probe
-- ARGV: ballast, the probe's channel
redis.call('SET', KEYS[1], 1)
local key = KEYS[1]
for _, call in ipairs({
  {'HMGET', key, 1}, {'RPUSH', key, 1}, {'HSET', key, 1, 1}, {'ZADD', key, 1, 1}, {'ZREM', key, 1},
  {'SADD', key, 1}, {'SREM', key, 1}, {'SPUBLISH', ARGV[2], 1},
}) do
  if not redis.acl_check_cmd(unpack(call)) then
    return redis.error_reply("NOPERM this user may not run '" .. string.lower(call[1]) .. "' on " .. call[2])
  end
end
