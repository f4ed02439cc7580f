-- Stores a review in its room's hash. The first one stays.
-- KEYS: the room's state
-- ARGV: the review
-- Returns 0 if Redis does not have the room, and otherwise 1.
if redis.call('EXISTS', KEYS[1]) == 0 then
  return 0
end
redis.call('HSETNX', KEYS[1], 'review', ARGV[1])
return 1
