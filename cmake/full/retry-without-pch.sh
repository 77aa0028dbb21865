# A compiler launcher. Upstream's sources are not written for precompiled headers,
# and in a few a name clashes with one from a header that they do not include.
# Those are compiled again without it. A real error shows in the second attempt.

case " $* " in
*" -include-pch "*) "$@" 2>/dev/null && exit ;;
*) exec "$@" ;;
esac

# Drop each "-Xclang -include[-pch] -Xclang FILE".
left=$#
while [ "$left" -gt 0 ]; do
  case "$1 $2" in
  "-Xclang -include" | "-Xclang -include-pch")
    shift 4
    left=$((left - 4))
    ;;
  *)
    set -- "$@" "$1"
    shift
    left=$((left - 1))
    ;;
  esac
done
echo "compiling again without the precompiled header"
exec "$@"
