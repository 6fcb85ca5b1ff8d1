/** The {@link dev.deskproof.core.Deskproof} facade: whatever a shell can do is a call that starts here. */
@NullMarked
package dev.deskproof.core;

import org.jspecify.annotations.NullMarked;
