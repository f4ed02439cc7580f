-- Renews the lease of a review, or ends the job.
-- KEYS: queue, jobs, the room's failure, its marks
-- ARGV: room, holder, then "renew", when the lease lapses, progress, the marks so far, ms to keep those
--       or "end", the failure or "", seconds to keep a failure
-- Returns 0 if the job is no longer this holder's, and otherwise 1.
local packed = redis.call('HGET', KEYS[2], ARGV[1])
local job = packed and cmsgpack.unpack(packed)
if not job or job.holder ~= ARGV[2] then
  return 0
end
if ARGV[3] == 'renew' then
  job.lapses, job.progress = tonumber(ARGV[4]), tonumber(ARGV[5])
  redis.call('HSET', KEYS[2], ARGV[1], cmsgpack.pack(job))
  redis.call('SET', KEYS[4], ARGV[6], 'PX', ARGV[7])
  return 1
end
if ARGV[4] ~= '' then
  redis.call('SET', KEYS[3], ARGV[4], 'EX', ARGV[5])
end
redis.call('ZREM', KEYS[1], ARGV[1])
redis.call('HDEL', KEYS[2], ARGV[1])
return 1
