/** The user's requirements, in their own words. */
@NullMarked
package dev.deskproof.core.ledger;

import org.jspecify.annotations.NullMarked;
