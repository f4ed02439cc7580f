"""Pure rules: the games, clocks, dice and a match. No I/O, no wall clock, no random source."""
