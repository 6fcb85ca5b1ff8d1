/** Failures that say their cause and their remedy. */
@NullMarked
package dev.deskproof.core.problem;

import org.jspecify.annotations.NullMarked;
