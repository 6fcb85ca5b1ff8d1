/** The interactive chat. */
@NullMarked
package dev.deskproof.cli.chat;

import org.jspecify.annotations.NullMarked;
