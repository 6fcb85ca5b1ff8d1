package dev.deskproof.core.permission;

/** How much harm an action could do, least first. */
public enum Risk {
    /** Reading inside the profile's roots. */
    SAFE,
    /** Writing in the workspace, or a sandboxed command. */
    CONTAINED,
    /** A new host, a path outside the roots, or a command outside the sandbox. */
    APPROVE,
    /** Sending something, or deleting what cannot be restored. */
    CONFIRM,
    /** Spending money, admin rights, or revealing a secret. Always asks, and no rule covers it. */
    CRITICAL
}
