/** Every change to a job's tickets and to the ledger, each with its journal entry. */
@NullMarked
package dev.deskproof.core.board;

import org.jspecify.annotations.NullMarked;
