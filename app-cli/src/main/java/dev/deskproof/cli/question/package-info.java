/** What a run at rest asks of a user who is there: about a blocked ticket, a spent budget or a check. */
@NullMarked
package dev.deskproof.cli.question;

import org.jspecify.annotations.NullMarked;
