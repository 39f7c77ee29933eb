#!/usr/bin/env python3
"""Fails if an item of the released Rust API is gone or has changed.

That API is kept as a list, so the check needs no git history. `--list FOLDER` prints the list of the checkout in that
folder: at a release, it replaces released-api.txt, which is now that of c1ed196, but for the breaks
in CHANGELOG.md.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
LISTER = ROOT / "target/tools/bin/cargo-public-api"

# The other published crates say that they have no stable API.
CRATES = ["gridwalk", "gridwalk-cli", "gridwalk-draw", "gridwalk-formats", "gridwalk-judge", "gridwalk-stress"]

# Traits that stable Rust cannot name, and methods that the line of their trait stands for.
NOISE = re.compile(r"Freeze|UnsafeUnpin|StructuralPartialEq|::(fmt|clone|eq|cmp|partial_cmp|hash)[(<]")

# The private module that defines a type, or its place in the standard library, is no part of the API.
STANDARD_PATH = re.compile(r"\b(core|alloc|std)(::[a-z_]+)+::")
PRIVATE_PATH = re.compile(r"\b(gridwalk\w*)(::(?!limits\b)[a-z_]+)+(?=::[A-Z])")


def with_defaults(crate: str, index: dict[str, Any], lines: set[str]) -> Iterator[str]:
    """A struct may gain a parameter that has a default. These are its lines as a user who omits that sees them."""
    for item in index.values():
        match item["inner"].get("struct", {}).get("generics", {}).get("params"):
            case [{"name": name, "kind": {"type": {"default": {"resolved_path": {"path": default}}}}}]:
                for line in [line for line in lines if f"{crate}::{item['name']}" in line]:
                    bare = re.sub(rf"<{name}(: [^>]*)?>| where {name}: .*", "", line)
                    yield re.sub(rf"\b{name}\b", f"{crate}::{default}", bare)


def closed_types(index: dict[str, Any]) -> Iterator[str]:
    """Users can match or build these whole, so even a new variant or field is a break."""
    for item in index.values():
        ((sort, facts),) = item["inner"].items()
        if sort not in ("enum", "struct", "variant") or "non_exhaustive" in str(item["attrs"]):
            continue
        kind = facts.get("kind")
        parts = facts if sort == "enum" else isinstance(kind, dict) and (kind.get("plain") or kind.get("struct"))
        if parts and not parts.get("has_stripped_fields") and not parts.get("has_stripped_variants"):
            names = [index[str(part)]["name"] for part in parts.get("variants", parts.get("fields"))]
            yield f"closed {sort} {item['name']}: {', '.join(sorted(names))}"


def api(checkout: Path) -> set[str]:
    target = ROOT / "target/api"
    flags = {"RUSTC_BOOTSTRAP": "1", "RUSTDOCFLAGS": "-Zunstable-options --output-format json"}
    document = ["cargo", "doc", "-q", "--no-deps", "--lib", "--locked", f"--target-dir={target}"]
    subprocess.run(
        [*document, *(f"--package={name}" for name in CRATES)], cwd=checkout, env=os.environ | flags, check=True
    )
    lines = set()
    for name in CRATES:
        file = target / "doc" / f"{name.replace('-', '_')}.json"
        listing = subprocess.check_output([LISTER, "--rustdoc-json", file, "--omit", "blanket-impls"], text=True)
        lines |= {PRIVATE_PATH.sub(r"\1", STANDARD_PATH.sub("", line)) for line in listing.splitlines()}
        index = json.loads(file.read_text())["index"]
        lines |= set(with_defaults(name.replace("-", "_"), index, lines))
        lines |= {f"{name}: {line}" for line in closed_types(index)}
        # Otherwise the next run might take another checkout's file for its own.
        file.unlink()
    return {line for line in lines if not NOISE.search(line)}


if __name__ == "__main__":
    if sys.argv[1:2] == ["--list"]:
        print(*sorted(api(Path(sys.argv[2]))), sep="\n")
    else:
        released = set((ROOT / ".ci/released-api.txt").read_text().splitlines())
        if lost := sorted(released - api(ROOT)):
            sys.exit("\n".join(["These items of the released API are gone or have changed:", *lost]))
        print(f"All {len(released)} items of the released API are unchanged.")
