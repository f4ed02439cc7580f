"""A club's own server: its invitation codes, its moderators and their queue of reports."""
