# Publishes the static site. NOT YET RUN: it has only been checked with actionlint.
# First choose Settings > Pages > Source: GitHub Actions. The variable SERVER_URL, if set, is given as --server.
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: pip install --constraint requirements/play.txt .
      - run: sjorovaron site "$RUNNER_TEMP/site" --server "$SERVER_URL"
        env:
          SERVER_URL: ${{ vars.SERVER_URL }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
