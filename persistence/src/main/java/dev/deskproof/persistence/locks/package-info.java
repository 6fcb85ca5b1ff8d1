/** Run ownership, through the operating system's file locks. */
@NullMarked
package dev.deskproof.persistence.locks;

import org.jspecify.annotations.NullMarked;
