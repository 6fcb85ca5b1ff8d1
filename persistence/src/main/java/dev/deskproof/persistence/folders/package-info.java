/** The data folder and what lies in it beside the database. */
@NullMarked
package dev.deskproof.persistence.folders;

import org.jspecify.annotations.NullMarked;
