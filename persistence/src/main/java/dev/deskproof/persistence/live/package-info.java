/** Streamed text, in one bounded file for each run at work. */
@NullMarked
package dev.deskproof.persistence.live;

import org.jspecify.annotations.NullMarked;
