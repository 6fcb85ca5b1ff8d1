package dev.deskproof.tools.image;

import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.text.Labels;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a picture's first frame in bounded memory, whatever size it claims to have. */
final class Decoder implements AutoCloseable {
    private static final int LONGEST_SIDE = 65_535;
    private static final double MOST_PIXELS_HELD = 9_000_000;
    private static final int VERIFYING_STEP = 8;
    private static final Pattern CUT_SHORT = Pattern.compile("Truncated|[Pp]remature end");

    private final byte[] bytes;
    private final ImageFormat format;
    private final ImageInputStream input;
    private final ImageReader reader;

    Decoder(byte[] bytes, ImageFormat format) {
        this.bytes = bytes;
        this.format = format;
        input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
        reader = ImageIO.getImageReadersByFormatName(Labels.of(format)).next();
        reader.setInput(input, true, true);
    }

    int longestSide() throws IOException {
        return Math.max(reader.getWidth(0), reader.getHeight(0));
    }

    /** Throws if the picture is damaged, since a provider would refuse the whole request for it. */
    void verify() throws IOException {
        if (format != ImageFormat.WEBP) {
            read(VERIFYING_STEP);
        } else if (ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(4) > bytes.length - 8) {
            // Only the stated length is checked: our decoder takes fewer kinds of WebP than providers do.
            throw new EOFException();
        }
    }

    /** The picture, with rows and columns left out evenly if it is large. */
    BufferedImage decode() throws IOException {
        long pixels = (long) reader.getWidth(0) * reader.getHeight(0);
        if (pixels > format.mostMegapixels() * 1_000_000L || longestSide() > LONGEST_SIDE) {
            throw new ProblemException(
                    "The image has " + reader.getWidth(0) + " by " + reader.getHeight(0) + " pixels. The most for "
                            + format + " is " + format.mostMegapixels() + " million, and " + LONGEST_SIDE + " a side.",
                    "Crop it or scale it down.");
        }
        return read((int) Math.ceil(Math.sqrt(pixels / MOST_PIXELS_HELD)));
    }

    private BufferedImage read(int step) throws IOException {
        var warnings = new ArrayList<String>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        ImageReadParam part = reader.getDefaultReadParam();
        part.setSourceSubsampling(step, step, 0, 0);
        BufferedImage picture = reader.read(0, part);
        if (warnings.stream().anyMatch(CUT_SHORT.asPredicate())) {
            throw new EOFException(warnings.getFirst());
        }
        return picture;
    }

    @Override
    public void close() throws IOException {
        reader.dispose();
        input.close();
    }
}
