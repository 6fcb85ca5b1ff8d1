/** The main job with no key and no network. */
@NullMarked
package dev.deskproof.cli.demo;

import org.jspecify.annotations.NullMarked;
