import sys

if len(sys.argv) != 2:
    print("Usage: words FILE", file=sys.stderr)
    sys.exit(2)
try:
    with open(sys.argv[1]) as file:
        print(len(file.read().split()))
except OSError:
    print("Cannot read", sys.argv[1], file=sys.stderr)
    sys.exit(1)
