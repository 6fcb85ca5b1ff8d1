# Starts the relay only when a command first looks up a name, so that other runs never pay for a second JVM.
# Until then, the files that resolvers read are named pipes: glibc waits on host.conf, Go and musl on hosts.

relay() {
    exec "$own/relay" -Xmx32m -Xss256k -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xlog:disable \
        -cp "$own/classes" "$relay_class" "$own/proxy.sock" "$1" "$2"
}

hosts() {
    printf '127.0.0.1 localhost sandbox %s\n::1 localhost\n' "$proxy_host"
}

# Returns once a relay listens on a port, or has failed.
start_relay() {
    : "$(trap '' HUP INT TERM; relay "$1" "$2" & echo $! >"$own/relay-$1.pid")"
}

is_relaying() {
    local pid
    read -r pid <"$own/relay-$1.pid" && kill -0 "$pid"
}

await_lookup() {
    trap '' HUP INT TERM
    cd "$own"
    { : "$(<host.conf)"; hosts; } >hosts &
    {
        start_relay "$proxy_port" 0
        hosts >hosts.new
        echo 'multi on' >host.conf.new
        command -p mv hosts.new hosts
        command -p mv host.conf.new host.conf
    } >host.conf
}

# Called between commands, because one may have killed the relay or what waits to start it.
keep_network() {
    if [[ $waiter ]]; then
        { kill -0 "$waiter" || is_relaying "$proxy_port"; } && return
        kill -KILL -- "-$waiter"
        command -p rm -f "$own/hosts" "$own/host.conf"
    fi
    command -p mkfifo "$own/hosts" "$own/host.conf"
    await_lookup </dev/null >/dev/null &
    waiter=$!
}

forward() {
    is_relaying "$1" || start_relay "$1" "$1"
} 2>/dev/null
