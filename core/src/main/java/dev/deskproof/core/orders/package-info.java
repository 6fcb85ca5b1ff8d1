/** What a run is held to: its requirements, its ticket and its checks. */
@NullMarked
package dev.deskproof.core.orders;

import org.jspecify.annotations.NullMarked;
