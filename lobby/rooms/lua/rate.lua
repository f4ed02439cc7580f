-- Moves the ratings of one game's players, unless that has been done or one of them has moved meanwhile.
-- KEYS: rated rooms, ledger, ratings, leaderboard, then each player's history
-- ARGV: room id, the changes, the ledger's line,
--       then for each player: id, the rating read or "", the new one, its rank, a point of the history
-- Returns 1 if the room is rated now, or 0 if the ratings must be read again.
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 1 then
  return 1
end
for i = 4, #ARGV, 5 do
  if (redis.call('HGET', KEYS[3], ARGV[i]) or '') ~= ARGV[i + 1] then
    return 0
  end
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('RPUSH', KEYS[2], ARGV[3])
for i = 4, #ARGV, 5 do
  redis.call('HSET', KEYS[3], ARGV[i], ARGV[i + 2])
  redis.call('ZADD', KEYS[4], ARGV[i + 3], ARGV[i])
  redis.call('RPUSH', KEYS[5 + (i - 4) / 5], ARGV[i + 4])
end
return 1
