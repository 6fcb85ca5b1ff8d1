/** Markdown for the terminal, whole or as it streams in. */
@NullMarked
package dev.deskproof.cli.markdown;

import org.jspecify.annotations.NullMarked;
