name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # Later images have no webkit2gtk-driver.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python3 tasks.py test
      # The runner comes with Firefox and geckodriver.
      - run: sudo apt-get update -q && sudo apt-get install -qy webkit2gtk-driver xvfb
      - run: python3 tasks.py smoke
