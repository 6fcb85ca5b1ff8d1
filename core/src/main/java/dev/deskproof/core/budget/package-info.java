/** What work has cost, and what it may. */
@NullMarked
package dev.deskproof.core.budget;

import org.jspecify.annotations.NullMarked;
