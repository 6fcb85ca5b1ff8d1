package dev.deskproof.tools.image;

import dev.deskproof.core.model.Image;
import dev.deskproof.core.model.ImageScaler;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.problem.ProblemException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Fits pictures with the JDK's codecs. It needs no display and leaves the process's AWT settings alone. */
public final class ImageIoScaler implements ImageScaler {
    private static final int LONGEST_SIDE = 2000;
    private static final int MOST_BYTES = 3_500_000;

    /** Decoding takes tens of megabytes, so runs take turns. */
    private static final ReentrantLock TURN = new ReentrantLock();

    @Override
    public Image fit(Image image) {
        TURN.lock();
        try {
            return fit(image.bytes());
        } catch (ProblemException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Decoders answer bad data with all manner of unchecked exceptions.
            throw new ProblemException(
                    new Problem("The image is damaged or incomplete.", "Save it again as PNG or JPEG."), e);
        } finally {
            TURN.unlock();
        }
    }

    private static Image fit(byte[] bytes) throws IOException {
        ImageFormat format = ImageFormat.of(bytes)
                .orElseThrow(() -> new ProblemException(
                        "The image is not a PNG, JPEG, GIF, WebP, BMP or TIFF.", "Convert it to PNG or JPEG."));
        try (var decoder = new Decoder(bytes, format)) {
            if (format.isTakenByProviders() && bytes.length <= MOST_BYTES && decoder.longestSide() <= LONGEST_SIDE) {
                decoder.verify();
                return Image.of(format.mediaType(), bytes);
            }
            BufferedImage small = Shrinker.shrink(decoder.decode(), LONGEST_SIDE);
            if (format == ImageFormat.JPEG) {
                return encode(Orientation.upright(small, bytes), ImageFormat.JPEG)
                        .orElseThrow(ImageIoScaler::tooBig);
            }
            Optional<Image> lossless = encode(small, ImageFormat.PNG);
            return lossless.isPresent()
                    ? lossless.get()
                    : encode(small, ImageFormat.JPEG).orElseThrow(ImageIoScaler::tooBig);
        }
    }

    private static Optional<Image> encode(BufferedImage picture, ImageFormat format) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var output = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture, format.name(), output);
        }
        return bytes.size() <= MOST_BYTES
                ? Optional.of(Image.of(format.mediaType(), bytes.toByteArray()))
                : Optional.empty();
    }

    private static ProblemException tooBig() {
        return new ProblemException("The image cannot be made small enough.", "Crop it or scale it down.");
    }
}
