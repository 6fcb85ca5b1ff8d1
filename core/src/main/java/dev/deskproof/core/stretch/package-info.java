/** What one stretch of work on a run is done with: its stored progress, its model, its calls and its snapshots. */
@NullMarked
package dev.deskproof.core.stretch;

import org.jspecify.annotations.NullMarked;
