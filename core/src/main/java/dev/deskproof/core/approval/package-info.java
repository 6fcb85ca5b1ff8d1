/** Stored questions to the user, their answers, and the rules that "always" leaves behind. */
@NullMarked
package dev.deskproof.core.approval;

import org.jspecify.annotations.NullMarked;
