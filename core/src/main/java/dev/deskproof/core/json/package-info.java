/** A small immutable JSON value, and the port that reads, writes and binds it. */
@NullMarked
package dev.deskproof.core.json;

import org.jspecify.annotations.NullMarked;
