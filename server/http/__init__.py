"""Plain HTTP: the web client's files, the JSON routes and the metrics."""
