/** Changes to one run, each written together with its journal entry. */
@NullMarked
package dev.deskproof.core.change;

import org.jspecify.annotations.NullMarked;
