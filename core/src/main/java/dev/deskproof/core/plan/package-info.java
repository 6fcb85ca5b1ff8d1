/** The bot's list of steps. */
@NullMarked
package dev.deskproof.core.plan;

import org.jspecify.annotations.NullMarked;
