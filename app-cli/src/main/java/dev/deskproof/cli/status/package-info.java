/** The commands that say what is going on, and what it has cost. */
@NullMarked
package dev.deskproof.cli.status;

import org.jspecify.annotations.NullMarked;
