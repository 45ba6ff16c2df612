# shellcheck shell=bash
# Where .ci/install puts the linters and the other toolchains.
# shellcheck disable=SC2034
tools=${CUDARDC_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/cudardc}

# install_debian <package>...
install_debian() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "$@"
}

# provide <name> <command>...: has the command fill a folder, which it is given first. The stamp
# holds the request, so that a changed or interrupted one is made again.
provide() {
  local folder=$tools/$1
  shift
  if [[ ! -f $folder/.requested || $(<"$folder/.requested") != "$*" ]]; then
    rm -rf "$folder"
    "$1" "$folder" "${@:2}"
    echo "$*" >"$folder/.requested"
  fi
}

from_conda() {
  micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}

from_pip() {
  python3 -m pip install --quiet --disable-pip-version-check --no-compile --target "$@"
}
