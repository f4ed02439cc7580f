-- Files a report, unless the one under its id has changed since it was read. That keeps its place in the queue.
-- KEYS: reports, their queue
-- ARGV: its id, the packed report, the time, the end of all its reporter's ids, the most of theirs, the most of all,
--       the report that was read or ""
-- Returns 'filed', 'changed', or 'own' or 'all' for the limit that it would pass.
if (redis.call('HGET', KEYS[1], ARGV[1]) or '') ~= ARGV[7] then
  return 'changed'
elseif ARGV[7] == '' then
  local open, own = redis.call('ZRANGE', KEYS[2], 0, -1), 0
  for _, id in ipairs(open) do
    own = own + (string.sub(id, -#ARGV[4]) == ARGV[4] and 1 or 0)
  end
  if own >= tonumber(ARGV[5]) then
    return 'own'
  elseif #open >= tonumber(ARGV[6]) then
    return 'all'
  end
  -- Reports of one millisecond keep their order too.
  local last = redis.call('ZRANGE', KEYS[2], -1, -1, 'WITHSCORES')[2] or 0
  redis.call('ZADD', KEYS[2], math.max(ARGV[3], last + 1), ARGV[1])
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
return 'filed'
