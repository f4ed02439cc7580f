"""The engines' one port, and the reviews made through it. A node imports only their data types."""
