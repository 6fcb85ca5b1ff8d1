/** The built-in loop, and the steps that come before the model's next turn. */
@NullMarked
package dev.deskproof.core.loop;

import org.jspecify.annotations.NullMarked;
