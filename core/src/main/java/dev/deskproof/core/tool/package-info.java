/** The tool port. */
@NullMarked
package dev.deskproof.core.tool;

import org.jspecify.annotations.NullMarked;
