# Copy this to .github/workflows/mino.yml. It takes Mino from your package.json's devDependencies.
name: Mino
on: [push, pull_request]
permissions:
  contents: read
jobs:
  replay:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
      - run: npm ci
      - run: npx --no mino replay --reporter github --shard ${{ matrix.shard }}/2 .
  probe:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: lts/*
      - run: npm ci
      - run: npx --no mino probe --reporter github --rules tetris.rules.json index.html
