/** The commands that issue receipts and verify them. */
@NullMarked
package dev.deskproof.cli.receipt;

import org.jspecify.annotations.NullMarked;
