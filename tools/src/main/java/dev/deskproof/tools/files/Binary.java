package dev.deskproof.tools.files;

/** Tells binary files from text as git does: by a NUL among the first bytes. */
public final class Binary {
    /** How many bytes of a file decide it. */
    public static final int HEAD = 8000;

    private Binary() {}

    public static boolean begins(byte[] head) {
        return Content.of(head).raw().indexOf(0) >= 0;
    }
}
