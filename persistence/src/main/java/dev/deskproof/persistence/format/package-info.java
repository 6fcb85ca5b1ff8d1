/** The stored JSON of each value, spelt out so that renaming a Java field cannot change it. */
@NullMarked
package dev.deskproof.persistence.format;

import org.jspecify.annotations.NullMarked;
