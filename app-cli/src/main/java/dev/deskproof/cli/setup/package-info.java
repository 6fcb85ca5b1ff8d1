/** The commands for setting Deskproof up. */
@NullMarked
package dev.deskproof.cli.setup;

import org.jspecify.annotations.NullMarked;
