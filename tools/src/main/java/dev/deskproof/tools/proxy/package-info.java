/** The one way from a sandbox to the network: an HTTP proxy that asks the run about every host. */
@NullMarked
package dev.deskproof.tools.proxy;

import org.jspecify.annotations.NullMarked;
