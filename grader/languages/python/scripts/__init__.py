"""These modules part a script's definitions from its main program, so that it can be called."""
