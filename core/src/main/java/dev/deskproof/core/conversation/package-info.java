/** Conversations, and the fixed prefix that each of their requests begins with. */
@NullMarked
package dev.deskproof.core.conversation;

import org.jspecify.annotations.NullMarked;
