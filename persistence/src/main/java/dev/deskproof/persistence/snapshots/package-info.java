/** Snapshots of workspaces, each workspace's in a SQLite file of its own. */
@NullMarked
package dev.deskproof.persistence.snapshots;

import org.jspecify.annotations.NullMarked;
