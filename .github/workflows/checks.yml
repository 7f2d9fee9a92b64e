name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/test --quick

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      FROGPOND_NAME: localhost # Caddy signs this name's certificate itself.
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker compose up --build --detach --wait
      - name: The site is served, and the server makes a table and a backup
        run: |
          ask() { curl --silent --show-error --fail --insecure --retry 10 --retry-all-errors "$@"; }
          ask https://localhost/ | grep Frogpond > /dev/null
          ask https://localhost/api/tables --json '{"game": "pifrog", "seats": [{"kind": "here"}, {"kind": "open"}]}' > /dev/null
          docker compose exec -T server frogpond backup - 2>&1 > backup.db | grep "Games in the backup: 1"
      - if: failure()
        run: docker compose logs
