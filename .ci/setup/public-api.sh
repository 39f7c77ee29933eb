#!/usr/bin/env bash
# What .ci/api.py lists the API with. It runs for a moment only, so it is built without optimising.
set -euo pipefail
cd "$(dirname "$0")/../.."
if ! pkg-config --exists openssl 2>/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends libssl-dev pkg-config
fi
cargo install --quiet --locked --debug --root target/tools cargo-public-api@0.52.0
