package dev.deskproof.core.permission;

/** How much a run may do without asking. */
public enum Mode {
    /** Only safe actions run; the rest are refused. Commands run where nothing is writable. */
    READ_ONLY(Risk.SAFE),
    /** Anything that is not safe asks. */
    ASK(Risk.SAFE),
    /** Work inside the workspace and the sandbox runs; anything beyond asks. The default. */
    AUTO(Risk.CONTAINED),
    /** Only critical actions ask. */
    ALLOW_ALL(Risk.CONFIRM);

    private final Risk highestUnasked;

    Mode(Risk highestUnasked) {
        this.highestUnasked = highestUnasked;
    }

    public boolean runsUnasked(Risk risk) {
        return risk.compareTo(highestUnasked) <= 0;
    }

    public boolean refuses(Risk risk) {
        return this == READ_ONLY && !runsUnasked(risk);
    }
}
