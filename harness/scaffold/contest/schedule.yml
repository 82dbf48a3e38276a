# Starts the Scoreboard workflow when a challenge opens or closes, or the board freezes. That run does the final judging
# and publishes the site. GitHub starts scheduled runs late, so each looks ahead, and sleeps until the very moment.
name: Schedule

on:
  schedule:
    - cron: "17 * * * *"
  workflow_dispatch:

concurrency: schedule

permissions: {}

jobs:
  # Runs no code of a golfer or a challenge.
  wait:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: read
      actions: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - name: Install golf
        run: sh .github/install-golf.sh
      - name: Start the Scoreboard workflow on time
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: |
          # A moment is still due if no run has succeeded since, so a run that is missed or fails is made up for.
          after=$(gh run list --workflow scoreboard.yml --branch "$GITHUB_REF_NAME" --status success --limit 1 \
            --json createdAt --jq '.[0].createdAt // "2000-01-01T00:00:00Z"')
          ahead=$(($(date +%s) + 90 * 60))
          while next=$(golf pull-request next --after "$after") || exit; [ -n "$next" ]; do
            moment=$(date -d "$next" +%s)
            [ "$moment" -le "$ahead" ] || break
            seconds=$((moment + 2 - $(date +%s)))
            if [ "$seconds" -gt 0 ]; then sleep "$seconds"; fi
            after=$(date -u +%FT%TZ)
            gh workflow run scoreboard.yml --ref "$GITHUB_REF_NAME"
          done
