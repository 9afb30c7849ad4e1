"""Tables, plots and tree pages."""
