/** The core's record ports, on jOOQ. */
@NullMarked
package dev.deskproof.persistence.records;

import org.jspecify.annotations.NullMarked;
