# Writes the trusted records of merged entries, rebuilds the scoreboard, and publishes the site.
# Each run takes up every merge that is not yet settled, so a run that is dropped or fails loses nothing.
name: Scoreboard

on:
  push:
  workflow_dispatch:

concurrency:
  group: scoreboard-${{ github.ref }}

permissions: {}

jobs:
  # Runs golfers' code, so it cannot write.
  judge:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: read
      actions: read
      pull-requests: read
    outputs:
      commit: ${{ steps.settle.outputs.commit }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - name: Install golf
        run: sh .github/install-golf.sh
      - name: Take up what a failed run had learnt
        uses: actions/cache/restore@v6
        with:
          path: .golf/github-answers.json
          key: github-answers-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: github-answers-
      - name: Ask GitHub what was merged
        id: ask
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: |
          golf pull-request merges >"$RUNNER_TEMP/merges.json"
          jq -r '.[].head' "$RUNNER_TEMP/merges.json" |
            xargs -r git -c credential.helper='!gh auth git-credential' fetch --quiet origin
      - name: Keep what was learnt for the next run
        if: failure() && steps.ask.outcome == 'failure'
        uses: actions/cache/save@v6
        with:
          path: .golf/github-answers.json
          key: github-answers-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Install the languages
        run: sh .github/install-languages.sh --merges "$RUNNER_TEMP/merges.json"
      - name: Settle
        id: settle
        run: |
          golf pull-request settle --merges "$RUNNER_TEMP/merges.json"
          git add --all
          git diff --cached --binary --no-renames >"$RUNNER_TEMP/settled.patch"
          if [ -s "$RUNNER_TEMP/settled.patch" ]; then echo "commit=$(git rev-parse HEAD)" >>"$GITHUB_OUTPUT"; fi
      - uses: actions/upload-artifact@v7
        with:
          name: settled
          path: ${{ runner.temp }}/settled.patch
          retention-days: 1
          overwrite: true

  # Can write, so it runs nothing but git.
  publish:
    needs: judge
    if: needs.judge.outputs.commit != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
      - uses: actions/download-artifact@v8
        with:
          name: settled
          path: ${{ runner.temp }}
      - name: Push
        env:
          JUDGED: ${{ needs.judge.outputs.commit }}
        run: |
          # If the branch has moved, the push that moved it has queued a run that will do all this again.
          has_moved() { [ "$(git ls-remote origin "$GITHUB_REF" | cut -f1)" != "$JUDGED" ]; }
          if has_moved; then exit 0; fi
          git apply --index --whitespace=nowarn --include='solutions/*' --include=scoreboard.json \
            --include=seed-secret.txt --include=.github/golf-settled "$RUNNER_TEMP/settled.patch"
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --quiet --message 'Update the scoreboard'
          git push --quiet origin "HEAD:$GITHUB_REF" || has_moved

  # It runs even if a challenge could not be judged, since another may just have opened.
  pages:
    needs: [judge, publish]
    if: ${{ !cancelled() && needs.judge.result != 'skipped' }}
    permissions:
      contents: read
      pages: write
      id-token: write
    uses: ./.github/workflows/pages.yml
