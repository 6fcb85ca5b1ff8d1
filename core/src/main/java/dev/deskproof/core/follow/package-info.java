/** Reads a run's events in order, from any process, without slowing the run. */
@NullMarked
package dev.deskproof.core.follow;

import org.jspecify.annotations.NullMarked;
