# The first process of a sandbox, which the kernel shields from signals sent inside it.
# The line of input that let this script begin, and each further one, asks for a bash: its output is put on descriptor 3
# and its input on 4.
exec 2>/dev/null
set -m
while exec 3>&- 4>&-; do
    keep_network
    coproc { exec -a bash "$BASH" -s 2>&1; }
    shell=$!
    exec 3>"/proc/self/fd/${COPROC[0]}" 4>&"${COPROC[1]}"
    echo
    wait "$shell"
    status=$?
    guard_git >&3
    printf "$mark" "$status" >&3
    read -r || exit
done
