#!/bin/sh
# Prepares an Ubuntu runner for the workflows: the sandbox and the harness.
set -eu

# Only the organiser changes this. Pin a git source to a commit.
harness=HARNESS_SOURCE

# Add what the contest's own languages need. install-languages.sh takes care of the built-in ones.
sudo apt-get update -qq
sudo apt-get install -qq --no-install-recommends bubblewrap

# Ubuntu 24.04 otherwise denies bubblewrap its user namespace. The file keeps the setting across a reboot.
setting=/etc/sysctl.d/60-apparmor-namespace.conf
echo kernel.apparmor_restrict_unprivileged_userns=0 | sudo tee "$setting"
sudo sysctl --load "$setting"

npm install --prefix "$RUNNER_TEMP/golf" --no-audit --no-fund "$harness"
echo "$RUNNER_TEMP/golf/node_modules/.bin" >>"$GITHUB_PATH"
