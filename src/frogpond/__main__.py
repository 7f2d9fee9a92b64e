"""`python -m frogpond`, for when the command is not on the path."""

from frogpond.cli import main

if __name__ == "__main__":
    main()
