/** The read, write and edit tools, and the one way in which tools name and open a file. */
@NullMarked
package dev.deskproof.tools.files;

import org.jspecify.annotations.NullMarked;
