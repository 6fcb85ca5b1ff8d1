/** What the user said while the bot was busy. */
@NullMarked
package dev.deskproof.core.inbox;

import org.jspecify.annotations.NullMarked;
