/** The standing instructions that users and projects keep in files. */
@NullMarked
package dev.deskproof.tools.instructions;

import org.jspecify.annotations.NullMarked;
