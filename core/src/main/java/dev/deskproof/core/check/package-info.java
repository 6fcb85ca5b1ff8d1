/** Tests of "done" that the program runs, and the files that they depend on. */
@NullMarked
package dev.deskproof.core.check;

import org.jspecify.annotations.NullMarked;
