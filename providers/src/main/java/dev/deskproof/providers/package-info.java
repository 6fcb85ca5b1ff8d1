/** Model protocols: each is a {@code Dialect} and a {@code ReplyDecoder} over one shared HTTP transport. */
@NullMarked
package dev.deskproof.providers;

import org.jspecify.annotations.NullMarked;
