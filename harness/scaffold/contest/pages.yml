# Publishes the playable site. The Scoreboard workflow calls it after each run.
# It is skipped until Pages is on: in the repository's Settings, under Pages, set the source to GitHub Actions.
name: Pages

on:
  workflow_call:
  workflow_dispatch:

permissions: {}

jobs:
  # Runs the challenges' code, so it cannot write.
  build:
    if: github.event.repository.has_pages
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - name: Install golf
        run: sh .github/install-golf.sh
      - name: Install the languages
        run: sh .github/install-languages.sh --site
      - name: Write the site
        run: >-
          golf site --play --out "$RUNNER_TEMP/site"
          --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --branch "$GITHUB_REF_NAME"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deploy
