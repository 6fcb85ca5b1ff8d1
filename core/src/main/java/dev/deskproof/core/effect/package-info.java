/** Tool calls, from proposal to outcome. */
@NullMarked
package dev.deskproof.core.effect;

import org.jspecify.annotations.NullMarked;
