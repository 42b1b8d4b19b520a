# wrong_answer: Splits on single spaces only.
import sys

if len(sys.argv) != 2:
    print("Usage: words FILE", file=sys.stderr)
    sys.exit(2)
try:
    print(sum(len(line.split(" ")) for line in open(sys.argv[1])))
except OSError:
    sys.exit(f"Cannot read {sys.argv[1]}")
