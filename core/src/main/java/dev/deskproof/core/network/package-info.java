/** The rules that every network client obeys. */
@NullMarked
package dev.deskproof.core.network;

import org.jspecify.annotations.NullMarked;
