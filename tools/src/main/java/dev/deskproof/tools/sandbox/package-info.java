/** Runs commands: in bubblewrap on Linux, in Seatbelt on macOS, or with the user's leave in no sandbox at all. */
@NullMarked
package dev.deskproof.tools.sandbox;

import org.jspecify.annotations.NullMarked;
