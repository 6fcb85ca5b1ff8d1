/** The files that runs changed, and whose change each was. */
@NullMarked
package dev.deskproof.core.artifact;

import org.jspecify.annotations.NullMarked;
