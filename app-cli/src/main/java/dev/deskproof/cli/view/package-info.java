/** How the core's values look in the terminal. */
@NullMarked
package dev.deskproof.cli.view;

import org.jspecify.annotations.NullMarked;
