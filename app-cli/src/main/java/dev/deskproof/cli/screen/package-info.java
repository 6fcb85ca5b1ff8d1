/** Styled lines, and the one way that text reaches the terminal. */
@NullMarked
package dev.deskproof.cli.screen;

import org.jspecify.annotations.NullMarked;
