"""What each subcommand of `classique` takes, and how it reports."""
