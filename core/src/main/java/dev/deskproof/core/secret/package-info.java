/** Keeps credentials out of prompts, logs and the journal. */
@NullMarked
package dev.deskproof.core.secret;

import org.jspecify.annotations.NullMarked;
