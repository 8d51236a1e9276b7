"""The way from a file through a job to a result, which the command, the functions and the demo share."""
