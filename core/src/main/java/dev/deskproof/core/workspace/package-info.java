/** Which files a run may see and change. */
@NullMarked
package dev.deskproof.core.workspace;

import org.jspecify.annotations.NullMarked;
