/** The stored messages of a conversation, which only grow. */
@NullMarked
package dev.deskproof.core.transcript;

import org.jspecify.annotations.NullMarked;
