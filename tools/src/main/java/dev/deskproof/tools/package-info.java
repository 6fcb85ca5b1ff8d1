/** The standard tools, and typed tools of your own. */
@NullMarked
package dev.deskproof.tools;

import org.jspecify.annotations.NullMarked;
