/** Telling whose change each was, and taking a run's changes back. */
@NullMarked
package dev.deskproof.core.undo;

import org.jspecify.annotations.NullMarked;
