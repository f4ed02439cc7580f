-- Leases the oldest review of a player none of whose reviews is being made.
-- KEYS: queue, jobs
-- ARGV: the new holder, the time, when the lease lapses
-- Returns the room, its player and how often it has been leased, or nil.
local rooms, jobs, served = redis.call('ZRANGE', KEYS[1], 0, -1), {}, {}
for place, room in ipairs(rooms) do
  local job = cmsgpack.unpack(redis.call('HGET', KEYS[2], room))
  jobs[place], served[job.player] = job, served[job.player] or job.lapses > tonumber(ARGV[2])
end
for place, job in ipairs(jobs) do
  if not served[job.player] then
    job.holder, job.lapses, job.leases, job.progress = ARGV[1], tonumber(ARGV[3]), job.leases + 1, 0
    redis.call('HSET', KEYS[2], rooms[place], cmsgpack.pack(job))
    return {rooms[place], job.player, job.leases}
  end
end
return nil
