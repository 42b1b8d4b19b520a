import sys
from pathlib import Path

if len(sys.argv) != 2:
    sys.stderr.write("Usage: words FILE\n")
    raise SystemExit(2)
path = Path(sys.argv[1])
if not path.is_file():
    sys.exit(f"Cannot read {path}")
print(len(path.read_text().split()))
