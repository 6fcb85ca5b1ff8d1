/** A run as it is stored. */
@NullMarked
package dev.deskproof.core.run;

import org.jspecify.annotations.NullMarked;
