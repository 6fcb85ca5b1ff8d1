/** What every command works with: the process's streams, its folder and the desk. */
@NullMarked
package dev.deskproof.cli.shell;

import org.jspecify.annotations.NullMarked;
