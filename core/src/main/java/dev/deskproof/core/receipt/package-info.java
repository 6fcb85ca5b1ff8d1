/** A job's proof, to keep, forward and verify. */
@NullMarked
package dev.deskproof.core.receipt;

import org.jspecify.annotations.NullMarked;
