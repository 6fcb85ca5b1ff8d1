/** The commands that look back. */
@NullMarked
package dev.deskproof.cli.history;

import org.jspecify.annotations.NullMarked;
