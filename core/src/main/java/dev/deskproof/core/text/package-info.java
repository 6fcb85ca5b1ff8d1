/** Prompts and other longer texts, kept as resources. */
@NullMarked
package dev.deskproof.core.text;

import org.jspecify.annotations.NullMarked;
