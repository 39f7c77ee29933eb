# shellcheck shell=bash
# `source .ci/toolchain.sh VERSION TARGET` puts first on the path a Rust of that version that can compile for that target.
if command -v micromamba >/dev/null; then
    tools="$PWD/target/tools/rust-$1-$2"
    [ -x "$tools/bin/cargo" ] ||
        micromamba create -y -q -p "$tools" --override-channels -c conda-forge "rust=$1" "rust-std-$2=$1"
    export PATH="$tools/bin:$PATH"
else
    rustup toolchain install "$1" --profile minimal --target "$2"
    export RUSTUP_TOOLCHAIN="$1"
fi
