package dev.deskproof.core.check;

import dev.deskproof.core.tool.Toolkit;

/** A toolkit that can also run checks. */
public interface CheckKit extends Toolkit {
    /** Asked for when a run first has a check. */
    Checker checker();
}
