/** The commands that start, carry on and halt runs. */
@NullMarked
package dev.deskproof.cli.run;

import org.jspecify.annotations.NullMarked;
