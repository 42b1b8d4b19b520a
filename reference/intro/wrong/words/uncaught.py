# runtime_error: Lets the exception through, which happens to give status 1.
import sys

if len(sys.argv) != 2:
    print("Usage: words FILE", file=sys.stderr)
    sys.exit(2)
print(len(open(sys.argv[1]).read().split()))
