#!/usr/bin/env bash
# What can be checked from here of the other systems in the hosting guide. Needs the lint extra.
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/.venv/bin:$PATH" MACOSX_DEPLOYMENT_TARGET=13.0

# Raspberry Pi OS 12 has glibc 2.36.
platforms=(
    x86_64-pc-windows-msvc aarch64-apple-darwin x86_64-apple-darwin
    aarch64-manylinux_2_36 x86_64-manylinux_2_36
)
normalised() { sed -E ':name; s/^([^=]*)[_.]/\1-/; t name'; }

# Every run-time package is pinned, and has a wheel. pip would read markers as for this machine.
for platform in "${platforms[@]}"; do
    for python in 3.11 3.12 3.13 3.14; do
        if ! needed=$(
            uv pip compile pyproject.toml --constraints constraints.txt --only-binary :all: \
                --python-platform "$platform" --python-version "$python" \
                --python .venv/bin/python --system-certs --quiet --no-header --no-annotate
        ); then
            echo "Bunchbot can't be installed from wheels on $platform, Python $python." >&2
            exit 1
        fi
        if normalised <<<"$needed" | grep -vixFf <(normalised <constraints.txt) >&2; then
            echo "Pin the above in constraints.txt, for $platform, Python $python." >&2
            exit 1
        fi
    done
done

# Nothing uses a part of the standard library that the system lacks. Only the files that call on
# the system are read, which is ten times quicker. msgspec's class arguments are unknown without it.
modules='ctypes|errno|fcntl|grp|mmap|os|pty|pwd|resource|select|signal|socket|subprocess|termios|time|tty'
mapfile -t files < <(grep -rlE --include='*.py' "^\s*(import|from) ($modules)\b" bot cogs)
for platform in win32 darwin; do
    mypy --platform "$platform" --config-file= --cache-dir /dev/null --no-site-packages \
        --follow-imports skip --ignore-missing-imports --disable-error-code call-arg "${files[@]}"
done
