-- Leases the oldest review that nobody holds.
-- KEYS: queue, jobs
-- ARGV: the new holder, the time, when the lease lapses
-- Returns the room and how often it has been leased, or nil.
for _, room in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1)) do
  local job = cmsgpack.unpack(redis.call('HGET', KEYS[2], room))
  if job.lapses <= tonumber(ARGV[2]) then
    job.holder, job.lapses, job.leases, job.progress = ARGV[1], tonumber(ARGV[3]), job.leases + 1, 0
    redis.call('HSET', KEYS[2], room, cmsgpack.pack(job))
    return {room, job.leases}
  end
end
return nil
