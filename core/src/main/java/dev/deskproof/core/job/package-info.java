/** Goals that the program holds a bot to. */
@NullMarked
package dev.deskproof.core.job;

import org.jspecify.annotations.NullMarked;
