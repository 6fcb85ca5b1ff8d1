package dev.deskproof.core.transcript;

/** Names a stored message. Later messages have larger ids. */
public record MessageId(long value) {
    @Override
    public String toString() {
        return Long.toString(value);
    }
}
