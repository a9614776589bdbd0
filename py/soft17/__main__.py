"""`python -m soft17` is the `soft17` command."""

import sys

from soft17.cli import main

if __name__ == "__main__":
    sys.exit(main())
