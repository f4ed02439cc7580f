-- Notes that a stream's row in the archive has been changed there, and has its followers read it again.
-- KEYS: state, archived
-- ARGV: stream id, the row's new version, its channel, the word to publish
-- Returns 1, or 0 if the stream is back in Redis or has been, perhaps from the row as it was.
local known = archived(KEYS[1], KEYS[2], ARGV[1])
if not known or tonumber(known) >= tonumber(ARGV[2]) then
  return 0
end
redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
redis.call('SPUBLISH', ARGV[3], ARGV[4])
return 1
