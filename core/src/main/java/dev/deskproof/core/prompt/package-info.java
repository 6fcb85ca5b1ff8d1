/** What the program says to the model. */
@NullMarked
package dev.deskproof.core.prompt;

import org.jspecify.annotations.NullMarked;
