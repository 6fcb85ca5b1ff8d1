/** Makes any amount of tool output fit for a model: masked, bounded, and kept in a file where it is cut. */
@NullMarked
package dev.deskproof.core.output;

import org.jspecify.annotations.NullMarked;
