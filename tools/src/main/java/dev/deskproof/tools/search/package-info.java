/** The grep and glob tools, which see the files that git would. */
@NullMarked
package dev.deskproof.tools.search;

import org.jspecify.annotations.NullMarked;
