package dev.deskproof.tools.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.deskproof.core.text.Labels;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kinds of picture that can be shown to a model, as they are or converted. */
public enum ImageFormat {
    PNG("\u0089PNG\r\n"),
    JPEG("\u00FF\u00D8\u00FF"),
    GIF("GIF8[79]a"),
    WEBP("RIFF....WEBP"),
    BMP("BM....\0\0\0\0"),
    TIFF("II\\*\0|MM\0\\*");

    private static final int LONGEST_SIGNATURE = 12;

    private final Pattern signature;

    ImageFormat(String signature) {
        this.signature = Pattern.compile(signature, Pattern.DOTALL);
    }

    /** The format that a file's first bytes announce, whatever its name or stated type. */
    public static Optional<ImageFormat> of(byte[] bytes) {
        var start = new String(bytes, 0, Math.min(bytes.length, LONGEST_SIGNATURE), ISO_8859_1);
        return Arrays.stream(values())
                .filter(format -> format.signature.matcher(start).lookingAt())
                .findFirst();
    }

    public String mediaType() {
        return "image/" + Labels.of(this);
    }

    boolean isTakenByProviders() {
        return this != BMP && this != TIFF;
    }

    /** Lower for formats whose decoder may hold the whole picture on the heap even when asked for a part. */
    int mostMegapixels() {
        return this == WEBP || this == TIFF ? 25 : 120;
    }
}
