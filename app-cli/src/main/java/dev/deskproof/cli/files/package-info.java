/** The commands for the files that runs changed. */
@NullMarked
package dev.deskproof.cli.files;

import org.jspecify.annotations.NullMarked;
