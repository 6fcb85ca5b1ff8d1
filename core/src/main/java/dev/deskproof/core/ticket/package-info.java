/** The pieces of a job, and the proof that each is done. */
@NullMarked
package dev.deskproof.core.ticket;

import org.jspecify.annotations.NullMarked;
