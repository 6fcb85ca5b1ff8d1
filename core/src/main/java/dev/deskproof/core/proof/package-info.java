/** Takes a run's ticket from its first checks to its verdict. A model's "done" decides nothing here. */
@NullMarked
package dev.deskproof.core.proof;

import org.jspecify.annotations.NullMarked;
