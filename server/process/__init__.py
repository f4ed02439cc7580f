"""The processes of one server: its port, its workers and its log."""
