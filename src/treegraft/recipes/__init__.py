"""Systems as data: the config, its plan of jobs, their steps, and the bundle."""
