#!/bin/sh
# Stands between nvcc and nvlink in a link with --threads. nvcc then runs one nvlink for each
# architecture, and all of them read and write one list of modules with no lock. Here each writes
# its own, and the lists are merged in turn.
set -eu
PATH=${cudardc_path:?}

option=--register-link-binaries=
list=
if [ "$1" = -optf ]; then
  # nvcc hands over a long command in a file.
  list=$(sed -n "s/.*$option\"\\([^\"]*\\)\".*/\\1/p" "$2")
  sed "s/\\($option\"[^\"]*\\)/\\1.$$/" "$2" >"$2.$$"
  mv "$2.$$" "$2"
fi
for argument; do
  shift
  case $argument in
    "$option"*)
      list=${argument#*=}
      argument=$argument.$$
      ;;
    --identify)
      # The configure step asks whether nvcc gets here. Failing stops nvcc's later steps.
      echo "CudaRdc's nvlink"
      exit 1
      ;;
  esac
  set -- "$@" "$argument"
done

if [ -z "$list" ]; then
  exec nvlink "$@"
fi
trap 'rm -f "$list.$$"' EXIT
nvlink "$@"

until mkdir "$list.lock" 2>/dev/null; do
  # A list that cannot be written is not locked either, and waiting would never end.
  [ -w "$list.$$" ]
  sleep 0.01
done
trap 'rm -f "$list.$$"; rmdir "$list.lock"' EXIT
touch "$list"
# Sorted, so that the result does not depend on which architecture finished first.
modules=$(cat "$list" "$list.$$" | LC_ALL=C sort -u | { grep '^DEFINE_REGISTER_FUNC' || true; })
# shellcheck disable=SC2086 # One word a module.
set -- $modules
printf '#define NUM_PRELINKED_OBJECTS %s\n%s\n' $# "$modules" >"$list"
