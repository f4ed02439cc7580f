-- The part that the readers of a stream share.
-- Returns the version of the stream's row if only the archive has it, and otherwise false.
local function archived(state, index, stream)
  return redis.call('EXISTS', state) == 0 and redis.call('HGET', index, stream)
end
