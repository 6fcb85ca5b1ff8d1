/** The model port, and the messages that pass through it. */
@NullMarked
package dev.deskproof.core.model;

import org.jspecify.annotations.NullMarked;
