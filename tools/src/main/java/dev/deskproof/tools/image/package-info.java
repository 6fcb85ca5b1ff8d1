/** Fits pictures to what model providers take. */
@NullMarked
package dev.deskproof.tools.image;

import org.jspecify.annotations.NullMarked;
