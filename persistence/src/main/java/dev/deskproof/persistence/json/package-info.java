/** The JSON codec, on Jackson. It lives with the store because that is the one adapter that every desk has. */
@NullMarked
package dev.deskproof.persistence.json;

import org.jspecify.annotations.NullMarked;
