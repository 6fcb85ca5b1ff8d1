package dev.deskproof.persistence.snapshots;

/** The most bytes to keep for a workspace. Its last tenth is for small files, so that media cannot crowd out sources. */
record Quota(long bytes) {
    private static final int SMALL = 256_000;

    /** What large files may fill, and what pruning aims for so that it is not needed again at once. */
    long mostly() {
        return bytes - bytes / 10;
    }

    boolean admits(long size, long used) {
        return used + size <= (size <= SMALL ? bytes : mostly());
    }
}
