-- Reads fields of a stream's hash.
-- KEYS: state, archived
-- ARGV: stream id, then the fields
-- Returns the values, or the version of its row if only the archive has the stream.
return archived(KEYS[1], KEYS[2], ARGV[1]) or redis.call('HMGET', KEYS[1], unpack(ARGV, 2))
