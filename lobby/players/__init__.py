"""Who people are: guests, accounts, names, ratings and moderation."""
