/** What a tool means to do, and what a run is allowed to. */
@NullMarked
package dev.deskproof.core.permission;

import org.jspecify.annotations.NullMarked;
