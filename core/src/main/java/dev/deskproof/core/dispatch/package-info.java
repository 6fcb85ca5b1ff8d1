/** Which runs this process owns, and when it works on them. */
@NullMarked
package dev.deskproof.core.dispatch;

import org.jspecify.annotations.NullMarked;
