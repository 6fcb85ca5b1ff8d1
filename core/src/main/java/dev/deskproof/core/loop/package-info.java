/** The built-in loop: ask the model, pass its calls through the gate, store the results. */
@NullMarked
package dev.deskproof.core.loop;

import org.jspecify.annotations.NullMarked;
