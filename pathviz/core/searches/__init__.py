"""The searches. Each takes a `Task` and yields `Step`s, ending with the way back or a reason."""
