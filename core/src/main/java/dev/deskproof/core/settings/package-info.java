/** Typed settings, and where their values come from. */
@NullMarked
package dev.deskproof.core.settings;

import org.jspecify.annotations.NullMarked;
