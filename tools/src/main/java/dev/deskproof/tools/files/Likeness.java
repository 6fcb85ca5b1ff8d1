package dev.deskproof.tools.files;

/** A short text as the set of its pairs of neighbouring characters, hashed, for telling how alike two texts are. */
final class Likeness {
    private static final int WORDS = 16;

    private final long[] pairs = new long[WORDS];
    private int weight;

    private Likeness() {}

    /** Letter case and whitespace do not count. */
    static Likeness of(String text) {
        var likeness = new Likeness();
        int previous = 0;
        for (int i = 0; i < text.length(); i++) {
            int next = Character.toLowerCase(text.charAt(i));
            if (next > ' ') {
                int bit = Math.floorMod(previous * 97 + next, WORDS * Long.SIZE);
                likeness.pairs[bit / Long.SIZE] |= 1L << (bit % Long.SIZE);
                previous = next;
            }
        }
        for (long word : likeness.pairs) {
            likeness.weight += Long.bitCount(word);
        }
        return likeness;
    }

    /** How many different pairs there are. */
    int weight() {
        return weight;
    }

    /** From 0 for nothing in common to 1 for the same. This may be a part of the other, so extras there count less. */
    double to(Likeness other) {
        int shared = 0;
        for (int i = 0; i < WORDS; i++) {
            shared += Long.bitCount(pairs[i] & other.pairs[i]);
        }
        return shared / Math.max(1, weight + (other.weight - shared) / 4.0);
    }
}
