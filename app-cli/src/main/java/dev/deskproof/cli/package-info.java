/** The terminal's entry point. This module only parses and presents; every rule is in the core. */
@NullMarked
package dev.deskproof.cli;

import org.jspecify.annotations.NullMarked;
