/** The one gate that every tool call passes, and what the user's decisions do to it. */
@NullMarked
package dev.deskproof.core.gate;

import org.jspecify.annotations.NullMarked;
