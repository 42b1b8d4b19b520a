# wrong_answer: Ends with status 0 after an error.
import sys

if len(sys.argv) != 2:
    print("Usage: words FILE", file=sys.stderr)
    sys.exit()
try:
    print(len(open(sys.argv[1]).read().split()))
except OSError:
    print("Cannot read", sys.argv[1], file=sys.stderr)
