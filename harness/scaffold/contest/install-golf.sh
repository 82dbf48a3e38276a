#!/bin/sh
# Prepares an Ubuntu runner for the workflows: the sandbox, the languages and the harness.
set -eu

# Only the organiser changes this. Pin a git source to a commit.
harness=HARNESS_SOURCE

# Add the contest's own languages. Runs start sooner without those that it does not allow.
sudo apt-get update -qq
sudo apt-get install -qq --no-install-recommends bubblewrap LANGUAGE_PACKAGES

# Ubuntu 24.04 otherwise denies bubblewrap its user namespace.
sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

npm install --prefix "$RUNNER_TEMP/golf" --no-audit --no-fund "$harness"
echo "$RUNNER_TEMP/golf/node_modules/.bin" >>"$GITHUB_PATH"
