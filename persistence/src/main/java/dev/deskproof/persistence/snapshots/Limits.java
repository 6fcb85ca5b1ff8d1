package dev.deskproof.persistence.snapshots;

/**
 * How much a snapshot takes in.
 *
 * @param keptBytes of one file; a larger one is only hashed
 * @param hashedBytes of one file; of a larger one only the {@link Stat} is known
 * @param entries files and folders in all
 * @param generatedEntries in one generated folder, at any depth
 * @param generatedBytes in the files of one generated folder that would be kept
 */
record Limits(long keptBytes, long hashedBytes, int entries, int generatedEntries, long generatedBytes) {
    static final Limits USUAL = new Limits(100_000_000, 20_000_000_000L, 250_000, 1_000, 50_000_000);

    static final int ENTRIES_IN_A_FOLDER = 100_000;
    static final int DEPTH = 100;
}
