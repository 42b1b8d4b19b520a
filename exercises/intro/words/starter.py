import sys

arguments = sys.argv[1:]
# TODO: print(..., file=sys.stderr) writes an error, and sys.exit(2) ends with status 2.
