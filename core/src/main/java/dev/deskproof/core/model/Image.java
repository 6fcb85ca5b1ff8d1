package dev.deskproof.core.model;

import java.util.Base64;

/**
 * A picture in a message.
 *
 * @param mediaType such as {@code image/png}
 */
public record Image(String mediaType, String base64) {
    public static Image of(String mediaType, byte[] bytes) {
        return new Image(mediaType, Base64.getEncoder().encodeToString(bytes));
    }

    public byte[] bytes() {
        return Base64.getDecoder().decode(base64);
    }

    @Override
    public String toString() {
        return "Image[" + mediaType + ", " + base64.length() / 4 * 3 + " bytes]";
    }
}
