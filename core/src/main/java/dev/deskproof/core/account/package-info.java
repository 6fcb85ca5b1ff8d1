/** What each run, job and day has spent, and the limits on it. */
@NullMarked
package dev.deskproof.core.account;

import org.jspecify.annotations.NullMarked;
