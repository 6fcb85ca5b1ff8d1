/** The commands for approvals, questions and rules. */
@NullMarked
package dev.deskproof.cli.approval;

import org.jspecify.annotations.NullMarked;
