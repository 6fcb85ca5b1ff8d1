/** The states of a workspace's files over time, kept outside it and outside its git. */
@NullMarked
package dev.deskproof.core.snapshot;

import org.jspecify.annotations.NullMarked;
