/** The store: SQLite and a few files in one data folder. */
@NullMarked
package dev.deskproof.persistence;

import org.jspecify.annotations.NullMarked;
