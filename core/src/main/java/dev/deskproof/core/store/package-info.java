/** The port to everything that lasts. */
@NullMarked
package dev.deskproof.core.store;

import org.jspecify.annotations.NullMarked;
