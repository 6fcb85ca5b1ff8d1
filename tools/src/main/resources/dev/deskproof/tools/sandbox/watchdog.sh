job=$!
exec >/dev/null 2>&1
# Input ends when Deskproof closes it or dies.
({ read -r; kill -KILL -- "-$job"; } <&0 &)
wait "$job"
while kill -0 -- "-$job"; do sleep 1; done
exit
