#!/bin/sh
# Installs the Debian packages that the build needs and this machine lacks.
set -eu

packages="
  ccache cmake g++ mold ninja-build pkgconf protobuf-compiler python3-dev python3-venv tzdata
  libabsl-dev libdouble-conversion-dev libfast-float-dev libfmt-dev libgrpc++-dev libhwy-dev libicu-dev libpcre2-dev
  libprotobuf-dev libsimdjson-dev libsnappy-dev libssl-dev libxxhash-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
  libxml2-dev libgtest-dev librapidcheck-dev openssl"

if ! command -v apt-get >/dev/null; then
  echo "There is no apt-get here. The build needs this system's equivalents of: $packages" >&2
  exit 0
fi

missing=""
for package in $packages; do
  dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
    missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
as_root=""
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing
