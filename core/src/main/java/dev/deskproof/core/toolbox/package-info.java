/** The tools that a desk has: finding the one that a call means, and making its arguments fit. */
@NullMarked
package dev.deskproof.core.toolbox;

import org.jspecify.annotations.NullMarked;
