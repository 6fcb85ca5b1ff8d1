/** What a model or tool is handed with each call. */
@NullMarked
package dev.deskproof.core.context;

import org.jspecify.annotations.NullMarked;
