/** The bash tool, and the tools for the commands that it leaves running in the background. */
@NullMarked
package dev.deskproof.tools.shell;

import org.jspecify.annotations.NullMarked;
