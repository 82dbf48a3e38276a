# A pull request runs its own copy of entry.yml, so one that changes .github/ could make its check pass.
# GitHub takes this file from the default branch. It marks such a commit as failing, and runs nothing of it.
name: Guard

on:
  workflow_run:
    # A pull request can give its workflows any name, so this is all of them but Guard itself and those that judge no entry.
    workflows: ["**", "!Guard", "!Pages", "!Schedule", "!Scoreboard"]
    types: [requested, completed]

permissions: {}

jobs:
  guard:
    if: >-
      startsWith(github.event.workflow_run.event, 'pull_request') &&
      github.event.workflow_run.head_repository.id != github.event.repository.id
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      statuses: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Mark the commit
        env:
          GITHUB_TOKEN: ${{ github.token }}
          HEAD: ${{ github.event.workflow_run.head_sha }}
        run: |
          if git -c credential.helper='!gh auth git-credential' fetch --quiet origin "$HEAD" &&
            git diff --quiet "HEAD...$HEAD" -- .github; then
            state=success description='The workflows are unchanged.'
          else
            state=failure description='This may change .github/, so its other checks prove nothing.'
          fi
          gh api --silent "repos/$GITHUB_REPOSITORY/statuses/$HEAD" \
            -f context=Guard -f state="$state" -f description="$description"
