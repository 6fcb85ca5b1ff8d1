package dev.deskproof.core.model;

/**
 * Tokens as the provider counted them; zero where it did not say.
 *
 * @param input all input, cached or not
 * @param cacheRead the part of the input that came from the provider's cache
 * @param cacheWrite the part of the input that was added to it
 * @param output all output, reasoning included
 */
public record Usage(long input, long cacheRead, long cacheWrite, long output) {
    public static final Usage NONE = new Usage(0, 0, 0, 0);

    public Usage plus(Usage other) {
        return new Usage(
                input + other.input, cacheRead + other.cacheRead, cacheWrite + other.cacheWrite, output + other.output);
    }

    public long total() {
        return input + output;
    }
}
