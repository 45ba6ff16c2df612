#!/bin/sh
# Stands as CXX under the name cudardc-c++, and as CC under the name cudardc-cc. It runs the real
# compiler, which CUDARDC_CXX or CUDARDC_CC names, through the `cudardc link` beside it.
set -euf
self=$(readlink -f "$0")
case $self in
  *-cc) variable=CUDARDC_CC compiler=${CUDARDC_CC:-cc} ;;
  *) variable=CUDARDC_CXX compiler=${CUDARDC_CXX:-c++} ;;
esac

if found=$(command -v "$compiler"); then
  if [ "$(readlink -f "$found")" = "$self" ]; then
    echo "cudardc: \"$compiler\" is this stand-in itself. Set $variable to the real compiler." >&2
    exit 2
  fi
  set -- "$compiler" "$@"
else
  # shellcheck disable=SC2086 # Several words, such as "ccache g++".
  set -- $compiler "$@"
fi
# shellcheck disable=SC2086 # The same.
exec "${self%/*}/cudardc" link ${CUDARDC_LINK_OPTIONS:-} -- "$@"
