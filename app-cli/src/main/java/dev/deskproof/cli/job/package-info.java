/** The commands for jobs: their boards, tickets, checks and requirements. */
@NullMarked
package dev.deskproof.cli.job;

import org.jspecify.annotations.NullMarked;
