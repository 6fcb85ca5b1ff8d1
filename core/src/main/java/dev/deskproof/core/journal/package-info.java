/** The append-only account of what happened. */
@NullMarked
package dev.deskproof.core.journal;

import org.jspecify.annotations.NullMarked;
