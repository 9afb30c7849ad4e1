"""What jobs do: each step is a function from files and options to one file."""
