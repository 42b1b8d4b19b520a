# wrong_answer: Prints its errors on standard output.
import sys

if len(sys.argv) != 2:
    print("Usage: words FILE")
    sys.exit(2)
try:
    print(len(open(sys.argv[1]).read().split()))
except OSError:
    print("Cannot read", sys.argv[1])
    sys.exit(1)
