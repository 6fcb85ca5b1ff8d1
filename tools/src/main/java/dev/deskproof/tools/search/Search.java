package dev.deskproof.tools.search;

import java.io.IOException;

/** What to look for in a tree of files. */
interface Search {
    /** Whether to visit the file with this path below the searched folder. */
    boolean wants(String path);

    void visit(Walk.Entry file, Report report) throws IOException, InterruptedException;
}
