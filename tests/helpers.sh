# shellcheck shell=bash
# What the shell tests share. Each of them works in a folder outside the checkout.
set -euo pipefail
shopt -s inherit_errexit

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
capi=$root/capi
# shellcheck disable=SC2034 # The scripts that source this use it.
projects=$root/tests/c-library
builder=$root/target/capi/builder/bin/plywise-builder
strict=(-Wall -Wextra -pedantic -Werror)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "$0: $*" >&2
    exit 1
}

# expect TEXT COMMAND...: the command succeeds and prints exactly this.
expect() {
    local output
    output=$("${@:2}") || fail "${*:2} failed: $output"
    [[ $output == "$1" ]] || fail "${*:2} printed '$output', not '$1'"
}

# refuses TEXT COMMAND...: the command fails, and prints this among other things.
refuses() {
    local output
    ! output=$("${@:2}" 2>&1) || fail "${*:2} should have failed"
    [[ $output == *"$1"* ]] || fail "${*:2} printed '$output', without '$1'"
}

install() {
    make --silent -C "$capi" install PREFIX="$work/$1" "${@:2}"
}

# with_builder FOLDER: gives a new build folder the builder that make has compiled, so that cargo finds
# it up to date. Only a test of a build from nothing goes without.
with_builder() {
    [[ -x $builder ]] || make --silent -C "$capi" >/dev/null
    mkdir -p "$1"
    cp -a "$root/target/capi/builder" "$1"
    rm "$1/builder/built"
}

# build COMPILER PREFIX SOURCE OUTPUT [FLAG...]: through pkg-config.
build() {
    local flags
    read -ra flags <<<"$(PKG_CONFIG_PATH=$2/lib/pkgconfig pkg-config --cflags --libs plywise)"
    "$1" "${strict[@]}" "${@:5}" "$3" "${flags[@]}" -o "$4"
}

# only FOLDER PROGRAM...: makes a folder for PATH that has just these programs.
only() {
    mkdir "$1"
    for program in "${@:2}"; do
        ln -s "$(command -v "$program")" "$1"
    done
}

# copy_project FOLDER: all that a build of the C library reads.
copy_project() {
    mkdir "$1"
    (cd "$root" && tar -c --exclude target --exclude corpus Cargo.* src capi tests benches fuzz) |
        tar -x -C "$1"
}
