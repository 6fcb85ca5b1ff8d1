/** Stop as a stored state. */
@NullMarked
package dev.deskproof.core.hold;

import org.jspecify.annotations.NullMarked;
