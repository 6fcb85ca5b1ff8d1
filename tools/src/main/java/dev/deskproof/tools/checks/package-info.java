/** Runs checks: on the workspace's files, or as commands in a sandbox. */
@NullMarked
package dev.deskproof.tools.checks;

import org.jspecify.annotations.NullMarked;
