/** SQLite's particulars: connections, transactions and migrations. */
@NullMarked
package dev.deskproof.persistence.database;

import org.jspecify.annotations.NullMarked;
