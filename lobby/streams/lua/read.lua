-- Reads what a stream has that the caller lacks.
-- KEYS: state, log, archived
-- ARGV: the caller's seq and at, stream id, the most entries to return or 0 for any number
-- Returns 0 if there is no such stream, 1 if the caller is up to date,
-- the version of its row if only the archive has it, or else
-- {state, compacted log or "", entries}: the end of the log, from the caller's last event or from before it.
-- In place of too many entries it gives the index of the first.
local head = redis.call('HMGET', KEYS[1], 'seq', 'at', 'archived')
if not head[1] then
  return redis.call('HGET', KEYS[3], ARGV[3]) or 0
end
if head[1] == ARGV[1] and head[2] == ARGV[2] then
  return 1
end
local first = math.min(tonumber(ARGV[1]), tonumber(head[1])) - 1 - tonumber(head[3] or 0)
local archive = first < 0 and redis.call('HGET', KEYS[1], 'archive') or ''
first = math.max(first, 0)
local too_many = ARGV[4] ~= '0' and redis.call('LLEN', KEYS[2]) - first > tonumber(ARGV[4])
return {redis.call('HGET', KEYS[1], 'match'), archive, too_many and first or redis.call('LRANGE', KEYS[2], first, -1)}
