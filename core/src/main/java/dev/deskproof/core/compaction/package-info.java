/** Keeping a long conversation inside the model's window. */
@NullMarked
package dev.deskproof.core.compaction;

import org.jspecify.annotations.NullMarked;
