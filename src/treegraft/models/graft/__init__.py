"""The parts of `graft`: an encoder shared by all languages, and its adaptation to one."""
