package dev.deskproof.tools.sandbox;

/** Where a command runs. */
public enum Confinement {
    /** In the run's lasting sandbox, behind the proxy. */
    PROXIED,
    /** In a sandbox of its own that shares this machine's network and ends with the command. */
    DIRECT,
    /** In no sandbox. */
    NONE
}
