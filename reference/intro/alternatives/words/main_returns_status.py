import sys


def main(arguments):
    match arguments:
        case [name]:
            try:
                print(sum(len(line.split()) for line in open(name)))
            except FileNotFoundError:
                print("Cannot read " + name, file=sys.stderr)
                return 1
            return 0
    print("Usage: words FILE", file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
