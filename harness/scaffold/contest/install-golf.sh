#!/bin/sh
# Prepares an Ubuntu runner for the workflows: the sandbox, the languages and the harness.
set -eu

# Only the organiser changes this. Pin a git source to a commit.
harness=HARNESS_SOURCE

# The runner already has Python, C, Ruby, Perl, PHP, Java, Bash, sed and jq.
# Add what `golf doctor` names for any other language that the contest allows.
sudo apt-get update -qq
sudo apt-get install -qq --no-install-recommends bubblewrap dc gawk ghc lua5.4

# Ubuntu 24.04 otherwise denies bubblewrap its user namespace.
sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

npm install --prefix "$RUNNER_TEMP/golf" --no-audit --no-fund "$harness"
echo "$RUNNER_TEMP/golf/node_modules/.bin" >>"$GITHUB_PATH"
