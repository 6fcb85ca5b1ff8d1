package dev.deskproof.core.json;

import org.jspecify.annotations.Nullable;

/** Text that is not JSON, or JSON that does not fit a type. */
public final class JsonException extends RuntimeException {
    public JsonException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
